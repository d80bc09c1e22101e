import { useState } from "preact/hooks";
import { Link } from "../../../app/router";
import { CROSS } from "../../../ui/Icon";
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
  plan: "M5 12h5m0 0 4-6h5m-9 6 4 6h5",
  less: "m9 6 6 6-6 6",
  more: "M5 12h.5M12 12h.5M19 12h.5",
};

interface PlayerButtonsProps {
  table: LiveTable;
  /** Whether the days for the present move have run out. */
  late: boolean;
  nextGame: string | null;
  resign(): void;
  offerDraw(): void;
  cancel(): void;
  /** Null if the viewer cannot give conditional moves now. */
  plan: (() => void) | null;
}

/** A player's buttons: the answers to an offer, or else one main button and the small ones. */
export function PlayerButtons(props: PlayerButtonsProps) {
  const { table, late, nextGame, resign, offerDraw, cancel, plan } = props;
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
    plan && toolButton(t("Conditional moves"), ICONS.plan, plan, t("Conditional [moves]")),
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
    may("cancel") && toolButton(t("End the game"), CROSS, cancel, t("End [the game]")),
  ].filter(Boolean);
  // No phone has room for the small buttons beside the main one, and a small one has none anyway.
  const fold = tools.length > 1 && (first === null && tools.length < 5 ? "small" : "always");
  return (
    <>
      {first}
      <div
        class="table-tools"
        data-folded={(!expanded && fold) || undefined}
        data-unfolded={expanded || undefined}
        onClickCapture={() => setTimeout(() => setExpanded(false))}
      >
        {tools}
      </div>
      {fold &&
        (expanded
          ? toolButton(t("Less"), ICONS.less, () => setExpanded(false))
          : toolButton(t("More"), ICONS.more, () => setExpanded(true)))}
    </>
  );
}
