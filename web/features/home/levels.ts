import { api } from "../../api/client";
import type { Rules, Schemas } from "../../api/types";
import { useFetch } from "../../api/useFetch";
import { useSession } from "../../app/session";
import { t } from "./locales";

export type Level = Schemas["Level"];

/** It is too weak for a person, so it is offered only if a game has no levels. */
export const RANDOM_BOT = "random";

/** The bots that are offered for a table: the levels from the weakest up, then outside bots. */
export function botsFor({ levels, outside_bots }: Rules, seats: number): readonly string[] {
  return [
    ...(levels.length > 0 ? levels.map(({ name }) => name) : [RANDOM_BOT]),
    ...outside_bots.filter((bot) => (bot.seats ?? seats) === seats).map(({ name }) => name),
  ];
}

export function defaultBot({ levels }: Rules): string {
  return levels.length > 0 ? "normal" : RANDOM_BOT;
}

/** Takes either name of a level. */
export function findLevel({ levels }: Rules, bot: string | null | undefined): Level | undefined {
  return levels.find(({ name, number }) => bot === name || bot === `level${number}`);
}

export function hasOnlyNumber({ name, number }: Level): boolean {
  return name === `level${number}`;
}

/** An outside bot keeps the name that the operator gave it. */
export function botName(rules: Rules, bot: string): string {
  const level = findLevel(rules, bot);
  if (!level) return bot === RANDOM_BOT ? t("Random") : bot;
  const { name, number } = level;
  if (name === "easy") return t("Level {number} (Easy)", { number });
  if (name === "normal") return t("Level {number} (Normal)", { number });
  if (name === "strong") return t("Level {number} (Strong)", { number });
  return name === "master" ? t("Master") : t("Level {number}", { number });
}

/** A level's rating, and whether it is the suggested one. Other bots have no such note. */
export function botNote(rules: Rules, bot: string, suggested?: Level | null): string | undefined {
  const level = findLevel(rules, bot);
  if (!level) return undefined;
  const { rating } = level;
  return level.number === suggested?.number
    ? t("Elo {rating}, suggested", { rating })
    : t("Elo {rating}", { rating });
}

/**
 * The level that suits the player's latest results. It is undefined until the server has answered,
 * and null if there are no results, or no `rules`.
 */
export function useSuggestedLevel(rules: Rules | null): Level | null | undefined {
  const { me } = useSession();
  const game = me && rules?.levels.length ? rules.name : null;
  const { data } = useFetch(async () => {
    // A game can be started without a suggestion, so a failure is not shown.
    const answer =
      game === null
        ? null
        : await api("GET", "/me/levels/{game}", { path: { game } }).catch(() => null);
    return { game: rules?.name, bot: answer?.games ? answer.name : null };
  }, `${me?.id} ${rules?.name}`);
  if (game === null || !rules) return null;
  return data?.game === game ? (findLevel(rules, data.bot) ?? null) : undefined;
}
