import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { TopMessage } from "../../../ui/TopMessage";
import { t } from "../locales";
import { useAnnounce } from "../text/liveRegion";
import type { StatusLine } from "./statusLine";

interface StatusBarProps {
  line: StatusLine;
  /** Why the last click did nothing. */
  flashMessage: string | null;
  /** Whether the table waits for the viewer. */
  mine?: boolean;
  clock?: ComponentChildren;
  buttons?: ComponentChildren;
  /** Notes, each on a line of its own. */
  children?: ComponentChildren;
}

export function StatusBar({ line, flashMessage, mine, ...parts }: StatusBarProps) {
  useAnnounceChanges(line);
  return (
    <section
      class="table-status"
      aria-label={t("Status")}
      data-mine={mine || undefined}
      tabIndex={-1}
    >
      <h2 class="unseen">{t("Status")}</h2>
      <div class="table-status-text">
        <p role="status" aria-live="off">
          <strong>{line.headline}</strong> <span>{line.detail}</span>
        </p>
        {parts.clock}
        <TopMessage class="table-flash" role="alert" text={flashMessage} />
      </div>
      <div class="table-commands">{parts.buttons}</div>
      {parts.children}
    </section>
  );
}

/**
 * Announces the parts of the line that have changed. A live region would repeat the whole line at
 * each change, and would miss the result, which comes in another status bar.
 */
function useAnnounceChanges({ headline, detail, routine }: StatusLine): void {
  const announce = useAnnounce();
  const announced = useRef<Partial<StatusLine>>({});
  useEffect(() => {
    const news = [
      !routine && headline !== announced.current.headline && headline,
      detail !== announced.current.detail && detail,
    ];
    announced.current = { headline, detail };
    announce(news.filter(Boolean).join(" "));
  }, [headline, detail]);
}
