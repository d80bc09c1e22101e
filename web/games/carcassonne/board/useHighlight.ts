import { useCallback, useState } from "preact/hooks";
import type { Cell, GameState, PlacedFigure, Scoring, TilePosition } from "../model/gameState";
import { describeFeature, describeOutnumbered, describeWorth } from "../text/words";
import { type Notice, noticeOf } from "./useNotices";

export type Subject = Scoring | PlacedFigure;

/**
 * The one highlighted feature: the one pointed at, or else the one clicked, or else the notice's.
 */
export interface FeatureHighlight {
  shown: (Notice & { places: TilePosition[] }) | null;
  pinned: Subject | null;
  /** A cell of the pinned feature or of the final scoring, to bring into sight. */
  cellToShow: Cell | null;
  point(subject: Subject | null): void;
  /** Pinning the same subject again unpins it, and so does the next change to the game. */
  pin(subject: Subject | null): void;
}

export function useHighlight(game: GameState, notice: Notice | undefined): FeatureHighlight {
  const [lastPointed, point] = useState<Subject | null>(null);
  const [lastPinned, setPinned] = useState<Subject | null>(null);
  const subjects: Subject[] = [...game.scorings, ...game.figures];
  const [pointed, pinned = null] = [lastPointed, lastPinned].map((last) =>
    subjects.find((subject) => subject === last),
  );
  const pin = useCallback(
    (chosen: Subject | null) => setPinned(chosen === pinned ? null : chosen),
    [pinned],
  );
  const subject = pointed ?? pinned;
  const cellToShow = pinned ?? (notice?.scoring?.final ? notice.scoring : null);
  const fromNotice = notice ? { ...notice, places: notice.scoring?.places ?? [] } : null;
  return {
    shown: subject ? describeSubject(game, subject) : fromNotice,
    pinned,
    cellToShow:
      (cellToShow && ("place" in cellToShow ? cellToShow.place : cellToShow.places[0])?.tile) ??
      null,
    point,
    pin,
  };
}

function describeSubject(game: GameState, subject: Subject): FeatureHighlight["shown"] {
  if ("sum" in subject) return { ...noticeOf(game, subject), places: subject.places };
  const { feature } = subject;
  if (!feature) return null;
  return {
    headline: describeFeature(game, feature),
    detail: [
      describeWorth(game, feature),
      describeOutnumbered(game, feature.places, feature.owners),
    ]
      .filter(Boolean)
      .join(" · "),
    places: feature.places,
  };
}
