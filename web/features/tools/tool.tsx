import { useState } from "preact/hooks";
import type { OptionValue, Rules } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { DialogButton } from "../../ui/Dialog";
import { ShareLink } from "../../ui/ShareLink";
import { type QueryChanges, useDebounced } from "../../ui/useQuery";
import { OptionField } from "../home/OptionFields";
import { defaultOptions } from "../lobby/options";
import { callTool, type ToolAnswer, type ToolName } from "./api";
import { t } from "./locales";

export interface ToolResult<Answer> {
  /** The latest answer. Unless it is `current`, it belongs to an earlier question. */
  answer: Answer | null;
  current: boolean;
  failure: string | null;
}

/** Asks one of the server's tools, whenever the question has changed. */
export function useTool<Name extends ToolName>(
  name: Name,
  question: object,
): ToolResult<ToolAnswer<Name>> {
  const text = JSON.stringify(question);
  const debounced = useDebounced(text);
  const { data, failure } = useFetch(
    async () => ({ debounced, result: await callTool(name, JSON.parse(debounced)) }),
    debounced,
  );
  return { answer: data?.result ?? null, current: !failure && data?.debounced === text, failure };
}

/** The game's options that a URL's query gives. */
export function optionsInQuery(query: URLSearchParams, rules: Rules): Record<string, OptionValue> {
  const given = rules.options.filter(({ name }) => query.has(name));
  return Object.fromEntries(
    given.map(({ name, default: usual }) => {
      const value = query.get(name) ?? "";
      return [name, typeof usual === "boolean" ? value === "true" : value];
    }),
  );
}

interface OptionsProps {
  rules: Rules;
  /** The options to offer. By default, all of them. */
  names?: readonly string[];
  query: URLSearchParams;
  change(changes: QueryChanges): void;
}

/** The fields for `optionsInQuery`. Choosing a preset resets the other options. */
export function ToolOptions({ rules, names, query, change }: OptionsProps) {
  const given = optionsInQuery(query, rules);
  const usual = defaultOptions(rules, rules.usual_seats, given.preset);
  const offered = rules.options.filter(({ name }) => names?.includes(name) ?? true);
  const [open] = useState(Object.keys(given).length > 0);
  function choose(name: string, value: OptionValue): void {
    const undone = name === "preset" ? offered.map((option) => [option.name, null]) : [];
    change({
      ...Object.fromEntries(undone),
      [name]: `${value}` === `${usual[name]}` ? null : `${value}`,
    });
  }
  return (
    <details class="variants" open={open}>
      <summary>{t("Variants")}</summary>
      {offered.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={given[option.name] ?? usual[option.name]}
          choose={choose}
        />
      ))}
    </details>
  );
}

export function ShareButton({ query, path }: { query: URLSearchParams; path: string }) {
  return (
    <DialogButton label={t("Share")} title={t("A link to this")}>
      <ShareLink url={`${location.origin}${path}?${query}`} label={t("Link")} />
    </DialogButton>
  );
}
