import { useState } from "preact/hooks";
import { Link } from "../../../app/router";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { seatInfoOf } from "../tableInfo";
import { button, toolButton } from "./buttons";
import { isOwn, offerAt } from "./offers";

const ICONS = {
  takeback: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  pause: "M9 6v12M15 6v12",
  draw: "M6 9h12M6 15h12",
  resign: "M6 21V4m0 1h12l-3 4 3 4H6",
  more: "M5 12h.5M12 12h.5M19 12h.5",
};

interface PlayerButtonsProps {
  table: LiveTable;
  /** Whether the days for the present move have run out. */
  late: boolean;
  nextGame: string | null;
  resign(): void;
  offerDraw(): void;
}

/** A player's buttons: the answers to an offer, or else one main button and the small ones. */
export function PlayerButtons({ table, late, nextGame, resign, offerDraw }: PlayerButtonsProps) {
  const { state, stream, info, command } = table;
  const [expanded, setExpanded] = useState(false);
  const { absent } = seatInfoOf(stream.view, state.seat);
  const offer = offerAt(table);
  const send = (name: string) => () => command(name);

  function main() {
    if (absent === "away") return button(t("Return"), send("return"), "primary");
    if (absent === null && info.pausedAt !== null) {
      const ready = info.resumeOffer.some((seat) => seat === state.seat);
      if (!ready) return button(t("Resume"), send("resume"), "primary");
    }
    if (absent === null && late && state.prompt === null) {
      const label = state.seats.length > 2 ? t("Claim the time-out") : t("Claim the win");
      return button(label, send("claim_timeout"), "primary");
    }
    if (absent === null && offer && offer.kind !== "draw")
      return button(t("Withdraw"), send(`decline_${offer.kind}`));
    if (nextGame === null) return null;
    return (
      <Link href={`/t/${nextGame}`} class="button primary">
        {t("Next game")}
      </Link>
    );
  }

  if (absent === "resigned") return main();
  if (absent === null && offer && !isOwn(offer, state)) {
    return (
      <>
        {button(t("Accept"), send(`accept_${offer.kind}`), "primary")}
        {button(t("Decline"), send(`decline_${offer.kind}`))}
      </>
    );
  }
  const first = main();
  const tools = [
    ...(absent === null ? offerTools(table, offerDraw) : []),
    toolButton(t("Resign"), ICONS.resign, resign),
  ];
  // A phone has no room for the small buttons beside the main one.
  const folded = first !== null && tools.length > 1 && !expanded;
  return (
    <>
      {first}
      <div class="table-tools" data-folded={folded || undefined}>
        {tools}
      </div>
      {folded && toolButton(t("More"), ICONS.more, () => setExpanded(true))}
    </>
  );
}

/** A button for each offer that the viewer could make now. */
function offerTools(
  { state, rules, game, stream, info, command }: LiveTable,
  offerDraw: () => void,
) {
  const withBots = state.seats.some(({ bot }) => bot);
  const isRunning = info.pausedAt === null;
  const mayTakeBack =
    rules.takebacks &&
    isRunning &&
    info.takebackOffer === null &&
    !(state.rated && withBots) &&
    game.log(stream.view).some(({ seat }) => seat === state.seat);
  const mayPause = state.clock !== null && isRunning && info.pauseOffer.length === 0;
  const mayDraw = rules.draws_by_agreement && info.drawOffer === null && !withBots;
  return [
    mayTakeBack && toolButton(t("Take back"), ICONS.takeback, () => command("offer_takeback")),
    mayPause && toolButton(t("Pause"), ICONS.pause, () => command("offer_pause")),
    mayDraw && toolButton(t("Offer draw"), ICONS.draw, offerDraw, t("Draw [an offer]")),
  ].filter(Boolean);
}
