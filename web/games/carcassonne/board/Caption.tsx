import { TopMessage } from "../../../ui/TopMessage";
import { t } from "../locales";
import type { Notice, Notices } from "./useNotices";

interface CaptionProps {
  shown: Notice | null;
  /** Set while more of the final scoring is to come. */
  skip: Notices | null;
}

/** Says what the highlighted feature is worth, or what it has paid. */
export function Caption({ shown, skip }: CaptionProps) {
  if (!shown) return null;
  const { headline, detail, scoring } = shown;
  return (
    <TopMessage class="land-caption" text={`${headline} ${detail}`}>
      <span>
        <strong>
          {scoring?.final && <span>{t("Final scoring")} · </span>}
          {headline}
        </strong>{" "}
        <span>{detail}</span>
      </span>
      {skip && (
        <button type="button" class="button" onClick={skip.dismiss}>
          {t("Skip {count} more", { count: skip.waiting })}
        </button>
      )}
    </TopMessage>
  );
}
