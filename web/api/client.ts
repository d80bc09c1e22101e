import { t } from "../i18n/locales";
import { loadServerMessages } from "../i18n/serverMessages";
import { type Refusal, refusalText } from "./refusal";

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

/** Fired at the window when the server has not known who asks. */
export const UNAUTHORIZED_EVENT = "parlor:unauthorized";

/** For each refusal, by whatever way it came, so that the page stops showing an ended login. */
export function noticeLogout({ code }: Pick<Refusal, "code">): void {
  if (code === "unauthorized") dispatchEvent(new Event(UNAUTHORIZED_EVENT));
}

/** A body that is not a file is sent as JSON. */
export async function api<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    const sent =
      body instanceof Blob || !body
        ? { body }
        : { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    response = await fetch(`/api/v1${path}`, { method, ...sent });
    answer = await response.json();
  } catch {
    throw new ApiError({
      code: "offline",
      message: t("The server does not answer. Try again in a moment."),
    });
  }
  if (response.ok) return answer as Answer;
  noticeLogout(answer as Refusal);
  await loadServerMessages();
  throw new ApiError(answer as Refusal);
}
