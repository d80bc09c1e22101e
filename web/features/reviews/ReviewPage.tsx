import "./review.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Link, useTitle } from "../../app/router";
import { useRules } from "../../app/session";
import { useGame } from "../../app/useGame";
import { Failure } from "../../ui/Failure";
import { CardPage, NotLoadedPage } from "../../ui/MessagePage";
import { shareDone } from "./analysis";
import { openingScene } from "./cursor";
import { t } from "./locales";
import { ReviewScreen } from "./ReviewScreen";
import { type ReviewProgress, type Scene, useReview } from "./useReview";

export function ReviewPage({ id }: { id: string }) {
  const [renews, setRenews] = useState(false);
  return <LoadedReview key={renews} id={id} renews={renews} renew={() => setRenews(true)} />;
}

/** Loads a review, and shows it as soon as there is a decision to show. */
function LoadedReview({ id, renews, renew }: { id: string; renews: boolean; renew(): void }) {
  const progress = useReview(id, renews);
  const { state, review, scenes, isWhole = false, failure } = progress;
  const game = useGame(state?.game);
  const rules = useRules(state?.game);
  const analysis = useMemo(
    () =>
      state && rules && review && scenes && game && game !== "failed"
        ? { state, rules, game, review, scenes, isWhole }
        : null,
    [state, rules, game, review, scenes, isWhole],
  );
  const opening = useRef<Scene | undefined>(undefined);
  if (analysis) opening.current ??= openingScene(analysis);
  useTitle(t("Review"));

  if (game === "failed") return <NotLoadedPage />;
  if (analysis && opening.current && !failure) {
    return (
      <ReviewScreen analysis={analysis} firstScene={opening.current} renew={renew}>
        <Progress {...progress} />
      </ReviewScreen>
    );
  }
  if (!failure && !analysis?.isWhole) {
    return (
      <Card id={id} title={t("Reviewing the game")}>
        <Progress {...progress} />
      </Card>
    );
  }
  return (
    <Card id={id} title={t("No review")}>
      <p role="alert">{failure ?? t("The game ended before anybody had a choice to make.")}</p>
    </Card>
  );
}

function Card(props: { id: string; title: string; children: ComponentChildren }) {
  return (
    <CardPage title={props.title}>
      {props.children}
      <Link href={`/t/${props.id}`}>{t("Back to the game")}</Link>
    </CardPage>
  );
}

function Progress({ review, scenes, retryError }: ReviewProgress) {
  const share = shareDone(review, scenes);
  const stage =
    share > 0
      ? t("{percent}% done.", { percent: Math.floor(100 * share) })
      : t("Waiting for the reviewer.");
  return (
    <>
      <progress class="review-progress" aria-label={t("Progress")} value={share} />
      <p>
        {stage} {t("The review is kept, so you may leave and come back.")}
      </p>
      <Failure>{retryError}</Failure>
    </>
  );
}
