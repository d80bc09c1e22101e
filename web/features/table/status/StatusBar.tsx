import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n/locales";
import { useAnnounce } from "../text/liveRegion";
import type { StatusLine } from "./statusLine";

interface StatusBarProps {
  line: StatusLine;
  /** Why the last click did nothing. */
  saying: string | null;
  /** Whether the table waits for the viewer. */
  mine?: boolean;
  clock?: ComponentChildren;
  buttons?: ComponentChildren;
  /** Notes, each on a line of its own. */
  children?: ComponentChildren;
}

export function StatusBar({ line, saying, mine, ...parts }: StatusBarProps) {
  useToldOnce(line);
  return (
    <section
      class="table-status"
      aria-label={t("Status")}
      data-mine={mine || undefined}
      tabIndex={-1}
    >
      <h2 class="unseen">{t("Status")}</h2>
      <div class="table-words">
        <p role="status" aria-live="off">
          <strong>{line.headline}</strong> <span>{line.detail}</span>
        </p>
        {parts.clock}
        <p class="table-saying" role="alert">
          {saying}
        </p>
      </div>
      <div class="table-commands">{parts.buttons}</div>
      {parts.children}
    </section>
  );
}

/**
 * Reads out what is new in the line. As a live region it would repeat all of itself at each change,
 * and be silent about a result, which comes with another bar.
 */
function useToldOnce({ headline, detail, routine }: StatusLine): void {
  const tell = useAnnounce();
  const told = useRef<Partial<StatusLine>>({});
  useEffect(() => {
    const news = [
      !routine && headline !== told.current.headline && headline,
      detail !== told.current.detail && detail,
    ];
    told.current = { headline, detail };
    tell(news.filter(Boolean).join(" "));
  }, [headline, detail]);
}
