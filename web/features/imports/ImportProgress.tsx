import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/locales";
import { Failure } from "../../ui/Failure";
import { type Batch, stop } from "./batch";
import { EncodingMenu } from "./EncodingMenu";

/** How far the import has come, and each file that could not be read. */
export function Report({ batch }: { batch: Batch }) {
  const { files, done, imported, skipped, failures, phase, trouble } = batch;
  const going = phase === "running";
  const card = useRef<HTMLElement>(null);
  const asksEncoding = !going && failures.some(({ undecoded }) => undecoded);
  useEffect(() => {
    if (going || asksEncoding) card.current?.scrollIntoView({ block: "nearest" });
  }, [going, asksEncoding]);
  const tally = [
    t("{count, plural, one {{count} game imported} other {{count} games imported}}", {
      count: imported,
    }),
    skipped > 0 && t("{count} already in your list", { count: skipped }),
    failures.length > 0 && t("{count} failed", { count: failures.length }),
  ];
  const share = { done, count: files };
  const ended =
    phase === "stopped"
      ? t(
          "{count, plural, one {Stopped after {done} of {count} file} other {Stopped after {done} of {count} files}}",
          share,
        )
      : t("{count, plural, one {{count} file read} other {{count} files read}}", { count: done });
  return (
    <section ref={card} class="card import-report" aria-label={t("Progress")}>
      <div class="card-head">
        <h2>
          {going
            ? t(
                "{count, plural, one {{done} of {count} file} other {{done} of {count} files}}",
                share,
              )
            : ended}
        </h2>
        {going && (
          <button type="button" class="button" onClick={stop}>
            {t("Stop")}
          </button>
        )}
      </div>
      {going && <progress aria-label={t("Files read")} max={files} value={done} />}
      <p role="status" aria-live={going ? "off" : "polite"}>
        {tally.filter(Boolean).join(", ")}
      </p>
      {trouble && <Failure>{t("The server cannot take files just now. Still trying…")}</Failure>}
      {failures.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        <ul aria-label={t("Failed")} tabIndex={0}>
          {failures.map(({ place, cause }, index) => (
            <li key={index} class="failure">
              <bdi>{place}</bdi> <span>{cause}</span>
            </li>
          ))}
        </ul>
      )}
      {asksEncoding && <EncodingMenu />}
    </section>
  );
}
