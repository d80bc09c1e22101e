import { type ResponseOf, untypedApi } from "../../api/client";
import type { paths } from "../../api/schema";

type NameIn<Route> = Route extends `/tools/${infer Name}` ? Name : never;

export type ToolName = NameIn<keyof paths>;
export type ToolAnswer<Name extends ToolName> = ResponseOf<"POST", `/tools/${Name}`>;

/** A question may come from the address bar, so it is the server that checks it. */
export function callTool<Name extends ToolName>(
  name: Name,
  question: object,
): Promise<ToolAnswer<Name>> {
  return untypedApi("POST", `/tools/${name}`, { body: question });
}
