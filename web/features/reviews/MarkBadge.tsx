import "./mark-badge.css";
import type { ComponentChildren } from "preact";
import { t } from "./locales";

/** The review's rating of an action. A `played` one is neither the best nor a mistake. */
export type MarkRole = "best" | "played" | "mistake" | "other";

export interface Mark {
  action: string;
  role: MarkRole;
}

const SIGNS: Record<MarkRole, string> = {
  best: "m8 1.2 2 4.5 4.9.5-3.7 3.3 1.1 4.8L8 11.8l-4.3 2.5 1.1-4.8L1.1 6.2 6 5.7Z",
  played: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9",
  mistake: "m4.5 2.5 3.5 3.5 3.5-3.5 2 2L10 8l3.5 3.5-2 2L8 10l-3.5 3.5-2-2L6 8 2.5 4.5Z",
  other: "m8 2 6 6-6 6-6-6Z",
};

export function markRoleName(role: MarkRole): string {
  if (role === "best") return t("Best");
  return role === "other" ? t("Other") : t("Played");
}

/** A coloured icon for a role, with an optional label. */
export function MarkBadge({ of, children }: { of: MarkRole; children?: ComponentChildren }) {
  return (
    <span class="tag" data-mark={of}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={SIGNS[of]} />
      </svg>
      {children && <span>{children}</span>}
    </span>
  );
}
