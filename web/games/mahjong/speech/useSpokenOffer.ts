import { useLayoutEffect } from "preact/hooks";
import { useAnnounce } from "../../../features/table/text/liveRegion";
import { joinWithCommas } from "../../../i18n/format";
import type { Turn } from "../board/useTurn";
import { t } from "../locales";
import { type Table, tilesOf } from "../model/table";
import { nameOf, namesOf } from "../text/names";
import { CALLS } from "../text/words";

/** Tells a screen reader which buttons have come up. They follow from the prompt, not the view. */
export function useSpokenOffer(turn: Turn, table: Table): void {
  const tell = useAnnounce();
  const offer = offerOf(turn, table);
  useLayoutEffect(() => tell(offer ?? ""), [offer, table.moves.length]);
}

function offerOf({ calls, begun }: Turn, { phase, offered }: Table): string | null {
  if (begun?.name === "riichi") {
    const kinds = new Set(begun.actions.flatMap(tilesOf));
    return t("Riichi: discard one of {tiles}", { tiles: namesOf([...kinds]) });
  }
  if (begun) {
    const ways = begun.actions.map((way, index) => `${index + 1}: ${namesOf(tilesOf(way))}`);
    return t("Choose a way. {ways}", { ways: ways.join("; ") });
  }
  if (calls.length === 0) return null;
  const named = joinWithCommas(calls.map(({ name }) => CALLS[name]));
  return offered && phase === "claims"
    ? t("On {tile} you may say: {calls}", { tile: nameOf(offered.kind), calls: named })
    : t("You may say: {calls}", { calls: named });
}
