import { useState } from "preact/hooks";
import { errorMessage } from "../../../api/client";
import { botName, findLevel, useSuggestedLevel } from "../../home/levels";
import { startTable } from "../join";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { button } from "./buttons";

/** After a game against bots alone, offers the same table at the level that now suits the player. */
export function NextLevel({ table }: { table: LiveTable }) {
  const { state, rules, info, showMessage } = table;
  const [starting, setStarting] = useState(false);
  const levels = state.seats
    .filter(({ seat }) => seat !== state.seat)
    .map(({ bot }) => findLevel(rules, bot));
  const applies =
    state.seat !== null && !info.tournament && !state.known_deal && levels.every(Boolean);
  const suggested = useSuggestedLevel(applies ? rules : null);
  // The same level is what a rematch gives.
  if (!suggested || levels.every((level) => level?.number === suggested.number)) return null;

  const seats = state.seats.map(({ seat }) =>
    seat === state.seat ? "host" : `bot:${suggested.name}`,
  );
  async function start(): Promise<void> {
    if (starting) return;
    setStarting(true);
    const { game, options, clock } = state;
    await startTable({ game, seats, options, ...(clock && { clock }) }).catch((error) =>
      showMessage(errorMessage(error)),
    );
    setStarting(false);
  }
  return (
    <div class="table-note table-rematch">
      <p>{t("Suggested next: {level}", { level: botName(rules, suggested.name) })}</p>
      {button(t("Play this level"), start)}
    </div>
  );
}
