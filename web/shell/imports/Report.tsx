import { useEffect, useRef } from "preact/hooks";
import { counted } from "../words";
import { type Batch, stop } from "./batch";

/** How far the import has come, and each file that could not be read. */
export function Report({ batch }: { batch: Batch }) {
  const { files, done, imported, skipped, failures, phase, trouble } = batch;
  const going = phase === "running";
  const card = useRef<HTMLElement>(null);
  useEffect(() => void (going && card.current?.scrollIntoView({ block: "nearest" })), [going]);
  const tally = [
    `${counted(imported, "game")} imported`,
    skipped > 0 && `${skipped} already in your list`,
    failures.length > 0 && `${failures.length} failed`,
  ];
  const share = `${done} of ${counted(files, "file")}`;
  return (
    <section ref={card} class="card import-report" aria-label="Progress">
      <div class="card-head">
        <h2>
          {going
            ? share
            : phase === "stopped"
              ? `Stopped after ${share}`
              : `${counted(done, "file")} read`}
        </h2>
        {going && (
          <button type="button" class="button" onClick={stop}>
            Stop
          </button>
        )}
      </div>
      {going && <progress aria-label="Files read" max={files} value={done} />}
      <p role="status" aria-live={going ? "off" : "polite"}>
        {tally.filter(Boolean).join(", ")}
      </p>
      {trouble && (
        <p class="failure" role="alert">
          The server cannot take files just now. Still trying…
        </p>
      )}
      {failures.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        <ul aria-label="Failed" tabIndex={0}>
          {failures.map(({ place, cause }, index) => (
            <li key={index} class="failure">
              <bdi>{place}</bdi> <span>{cause}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
