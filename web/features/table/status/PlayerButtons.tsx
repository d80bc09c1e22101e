import { useState } from "preact/hooks";
import { Link } from "../../../app/router";
import { maySend } from "../api";
import type { LiveTable } from "../liveTable";
import { t } from "../locales";
import { button, toolButton } from "./buttons";
import { offerAt } from "./offers";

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
  const { state, info, command } = table;
  const [expanded, setExpanded] = useState(false);
  const offer = offerAt(table);
  const may = (name: string) => maySend(state, name);
  const send = (name: string) => () => command(name);

  function main() {
    if (may("return")) return button(t("Return"), send("return"), "primary");
    if (may("resume")) return button(t("Resume"), send("resume"), "primary");
    if (late && state.prompt === null && may("claim_timeout")) {
      const label = state.seats.length > 2 ? t("Claim the time-out") : t("Claim the win");
      return button(label, send("claim_timeout"), "primary");
    }
    if (offer && may(`decline_${offer.kind}`))
      return button(t("Withdraw"), send(`decline_${offer.kind}`));
    if (nextGame === null) return null;
    return (
      <Link href={`/t/${nextGame}`} class="button primary">
        {t("Next game")}
      </Link>
    );
  }

  if (!may("resign")) return main();
  // A player who is away is only asked to come back.
  const isHere = !may("return");
  if (isHere && offer && may(`accept_${offer.kind}`)) {
    return (
      <>
        {button(t("Accept"), send(`accept_${offer.kind}`), "primary")}
        {button(t("Decline"), send(`decline_${offer.kind}`))}
      </>
    );
  }
  const first = main();
  // A takeback would wait unanswered through a pause, and no bot agrees to a draw.
  const tools = [
    isHere &&
      may("offer_takeback") &&
      info.pausedAt === null &&
      toolButton(t("Take back"), ICONS.takeback, send("offer_takeback")),
    isHere && may("offer_pause") && toolButton(t("Pause"), ICONS.pause, send("offer_pause")),
    isHere &&
      may("offer_draw") &&
      !state.seats.some(({ bot }) => bot) &&
      toolButton(t("Offer draw"), ICONS.draw, offerDraw, t("Draw [an offer]")),
    toolButton(t("Resign"), ICONS.resign, resign),
  ].filter(Boolean);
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
