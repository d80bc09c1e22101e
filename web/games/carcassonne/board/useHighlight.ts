import { useState } from "preact/hooks";
import type { Cell, Land, Place, Scoring, Standing } from "../model/gameState";
import { type Bulletin, bulletinOf } from "./useNotices";
import { describeFeature, describeWorth } from "../text/words";

export type Subject = Scoring | Standing;

/** The one feature that is lit: what is pointed at, else what was clicked, else the news. */
export interface Spotlight {
  shown: (Bulletin & { places: Place[] }) | null;
  pinned: Subject | null;
  /** A cell of the pinned feature or of the final scoring, to bring into sight. */
  sought: Cell | null;
  point(subject: Subject | null): void;
  /** Pinning the same subject again lets it go. So does the next change to the game. */
  pin(subject: Subject | null): void;
}

export function useSpotlight(land: Land, news: Bulletin | undefined): Spotlight {
  const [lastPointed, point] = useState<Subject | null>(null);
  const [lastPinned, setPinned] = useState<Subject | null>(null);
  const subjects: Subject[] = [...land.scorings, ...land.figures];
  const [pointed, pinned = null] = [lastPointed, lastPinned].map((last) =>
    subjects.find((subject) => subject === last),
  );
  const subject = pointed ?? pinned;
  const sought = pinned ?? (news?.scoring?.final ? news.scoring : null);
  const told = news ? { ...news, places: news.scoring?.places ?? [] } : null;
  return {
    shown: subject ? explain(land, subject) : told,
    pinned,
    sought: (sought && ("place" in sought ? sought.place : sought.places[0])?.tile) ?? null,
    point,
    pin: (chosen) => setPinned(chosen === pinned ? null : chosen),
  };
}

function explain(land: Land, subject: Subject): Spotlight["shown"] {
  if ("sum" in subject) return { ...bulletinOf(land, subject), places: subject.places };
  const { feature } = subject;
  if (!feature) return null;
  return {
    headline: describeFeature(land, feature),
    detail: describeWorth(land, feature),
    places: feature.places,
  };
}
