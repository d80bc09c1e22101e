import "./review.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Link, useTitle } from "../../app/router";
import { useRules } from "../../app/session";
import { useGame } from "../../app/useGame";
import { t } from "../../i18n/locales";
import { Failure } from "../../ui/Failure";
import { CardPage, NotLoadedPage } from "../../ui/MessagePage";
import { Analysis } from "./ReviewScreen";
import { type Report, useReport } from "./useReview";

/** Gathers what a review needs, and shows how far the reviewer has come. */
export function ReviewPage({ id }: { id: string }) {
  const report = useReport(id);
  const { state, review, scenes, failure } = report;
  const game = useGame(state?.game);
  const rules = useRules(state?.game);
  const study = useMemo(
    () =>
      state && rules && review && scenes && game && game !== "failed"
        ? { state, rules, game, review, scenes }
        : null,
    [state, rules, game, review, scenes],
  );
  useTitle(t("Review"));

  if (game === "failed") return <NotLoadedPage />;
  const opening = study?.scenes[0];
  if (study && opening) return <Analysis study={study} opening={opening} />;
  if (!failure && !study) {
    return (
      <Card id={id} title={t("Reviewing the game")}>
        <Progress {...report} />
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

function Progress({ review, trouble }: Report) {
  const share = review?.status === "done" ? 1 : (review?.progress ?? 0);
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
      <Failure>{trouble}</Failure>
    </>
  );
}
