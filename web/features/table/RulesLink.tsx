import type { Rules } from "../../api/types";
import { t } from "./locales";

/** It opens a new tab, so that the table stays open and can alert its player. */
export function RulesLink({ rules, class: className }: { rules: Rules; class?: string }) {
  return (
    <a href={`/rules/${rules.name}`} target="_blank" rel="noopener" class={className}>
      {t("How to play")}
    </a>
  );
}
