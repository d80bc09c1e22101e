// What the status line says of the game.
import type { View } from "../../../api/view";
import { formatNumber } from "../../../i18n/format";
import { t } from "../locales";
import { tableOf } from "../model/table";

/** It is empty while a tile may be claimed, because who could call is a secret. */
export function toAct(view: View): number[] {
  const { phase, current } = tableOf(view);
  return phase === "turn" && current !== null ? [current] : [];
}

export function notice(view: View): string | null {
  const { phase, tilesLeft } = tableOf(view);
  if (phase === "claims") return t("Calls are open");
  if (phase === "declarations") return t("Tenpai or noten?");
  if (phase === "result") return t("The hand is over");
  return tilesLeft === 0 ? t("The last tile") : null;
}

export function describeEnding(ending: string, view: View): string {
  const points = formatNumber(Math.max(...tableOf(view).players.map(({ score }) => score)));
  const endings: Record<string, string> = {
    dealer_stop: t("with {points} points, as the last dealer", { points }),
    sudden_death: t("with {points} points, in the extension", { points }),
    time_limit: t("with {points} points, as the round's time ran out", { points }),
    bankruptcy: t("with {points} points, as a player fell below zero", { points }),
  };
  return endings[ending] ?? t("with {points} points", { points });
}
