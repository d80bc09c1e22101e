import { language } from "../i18n/language";
import { t } from "../i18n/locales";
import { loadServerMessages } from "../i18n/serverMessages";
import { type Refusal, refusalText } from "./refusal";
import type { paths } from "./schema";

type Method = "GET" | "POST" | "PUT" | "DELETE";
type Operation<M extends Method, Route extends keyof paths> = paths[Route][Lowercase<M>];
type RouteWith<M extends Method> = {
  [Route in keyof paths]: Operation<M, Route> extends object ? Route : never;
}[keyof paths];
type JsonOf<Part> = Part extends { content: { "application/json": infer Json } } ? Json : never;
type BodyOf<Part> = Part extends { content: { "application/octet-stream": unknown } }
  ? Blob
  : JsonOf<Part>;

/** A path parameter may be given as a string or as a number. */
type ParametersOf<Op> = Op extends { parameters: infer All }
  ? {
      [Place in keyof All]: Place extends "path"
        ? { [Name in keyof All[Place]]: string | number }
        : All[Place];
    }
  : never;

/** The `path` parameters, the `query` and the `body` that an operation takes. */
type RequestOf<Op> = ParametersOf<Op> & {
  [Key in keyof Op as Key extends "requestBody" ? "body" : never]: BodyOf<Op[Key]>;
};

/** The body of a successful response. */
export type ResponseOf<M extends Method, Route extends keyof paths> =
  Operation<M, Route> extends { responses: infer All }
    ? JsonOf<All[keyof All & (200 | 201 | 202)]>
    : never;

export class ApiError extends Error {
  readonly code: string;

  constructor(readonly refusal: Refusal) {
    super(refusalText(refusal));
    this.code = refusal.code;
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the same request may succeed once the server can be reached and can store again. */
export function isTemporary(error: unknown): boolean {
  return error instanceof ApiError && ["offline", "unavailable"].includes(error.code);
}

/** Fired at the window when the server does not know the login. */
export const UNAUTHORIZED_EVENT = "parlor:unauthorized";

/** Every refusal passes through here, so that the page stops showing a login that has ended. */
export function detectLogout({ code }: Refusal): void {
  if (code === "unauthorized") dispatchEvent(new Event(UNAUTHORIZED_EVENT));
}

/** Calls a route of the OpenAPI document, against which the request and the response are typed. */
export function api<M extends Method, Route extends RouteWith<M>>(
  method: M,
  route: Route,
  ...[parts]: object extends RequestOf<Operation<M, Route>>
    ? [RequestOf<Operation<M, Route>>?]
    : [RequestOf<Operation<M, Route>>]
): Promise<ResponseOf<M, Route>> {
  return untypedApi(method, route, parts as RequestParts);
}

interface RequestParts {
  path?: Record<string, string | number>;
  /** Parameters that are undefined are left out. */
  query?: Record<string, string | number | undefined>;
  /** Anything but a `Blob` is sent as JSON. */
  body?: object;
}

/** For the routes that a game adds, whose types the shared page cannot name. Throws `ApiError`. */
export async function untypedApi<Result>(
  method: Method,
  route: string,
  { path = {}, query = {}, body }: RequestParts = {},
): Promise<Result> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = `${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
  const url = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(`${path[name]}`));
  // The server writes an account's mail in the language of the request that set it up.
  const headers = new Headers({ "Accept-Language": language });
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  const request = { method, headers, body: isJson ? JSON.stringify(body) : body };
  let response: Response;
  let result: unknown;
  try {
    response = await fetch(`/api/v1${url}${search && `?${search}`}`, request);
    result = await response.json();
  } catch {
    const message = t("The server does not answer. Try again in a moment.");
    throw new ApiError({ code: "offline", message });
  }
  if (response.ok) return result as Result;
  detectLogout(result as Refusal);
  await loadServerMessages();
  throw new ApiError(result as Refusal);
}
