import { useState } from "preact/hooks";
import { Link } from "../../app/router";
import { Dialog } from "../../ui/Dialog";
import { useKeys } from "../../ui/useKeys";
import { analysisOfGame } from "../analysis/paths";
import { KeysDialog } from "../table/KeysDialog";
import { PlayOn } from "../table/replay/PlayOn";
import { Description } from "../table/text/Description";
import { usePassages } from "../table/text/passages";
import type { Analysis } from "./analysis";
import { t } from "./locales";
import type { Scene } from "./useReview";

type Shown = "playOn" | "words" | "keys";

/** A review's buttons and dialogs: ways to go on from a decision, the table in words, and the keys. */
export function ReviewDialogs({ analysis, scene }: { analysis: Analysis; scene: Scene }) {
  const { state, rules, game } = analysis;
  const [shown, show] = useState<Shown | null>(null);
  const close = () => show(null);
  useKeys<Shown>({ "/": "words", "?": "keys" }, show, "last");

  const opener = (which: Shown, label: string) => (
    <button type="button" class="button" onClick={() => show(which)}>
      {label}
    </button>
  );
  const shortcuts = [
    { keys: ["←", "→"], description: t("The previous or next decision") },
    { keys: ["↑", "↓"], description: t("The previous or next mistake") },
    { keys: ["Home", "End"], description: t("To the start or the end") },
    game.seating === "across" && { keys: ["F"], description: t("Turn the board") },
    { keys: ["/"], description: t("The table in words") },
    { keys: ["?"], description: t("Help") },
  ];
  return (
    <div class="review-more">
      {scene.seat === state.seat && scene.mistake && !analysis.review.outdated && (
        <Link
          href={`/study/mistakes/${state.game}?from=${state.id}&move=${scene.move}`}
          class="button"
        >
          {t("Try again")}
        </Link>
      )}
      <Link href={analysisOfGame(state, scene.move - 1, scene.seat)} class="button">
        {t("Analyse")}
      </Link>
      {state.may_play_on && opener("playOn", t("Play on"))}
      {opener("words", t("In words"))}
      {opener("keys", t("Keys"))}
      {shown === "playOn" && (
        <Dialog title={t("Play on from this decision")} onClose={close}>
          <PlayOn
            {...{ state, rules, game }}
            seat={scene.seat}
            countActions={async () => scene.move - 1}
          />
        </Dialog>
      )}
      {shown === "words" && (
        <Dialog title={t("The table in words")} onClose={close}>
          <SceneInWords {...{ analysis, scene }} />
        </Dialog>
      )}
      {shown === "keys" && <KeysDialog shortcuts={shortcuts} onClose={close} />}
    </div>
  );
}

function SceneInWords({ analysis, scene }: { analysis: Analysis; scene: Scene }) {
  return <Description passages={usePassages(analysis, scene.view, scene.seat).passages} />;
}
