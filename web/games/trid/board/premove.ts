import { useEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { type Action, actionsAlong, type Leg, type Place } from "../model/action";
import { cellOf, isPin } from "../model/geometry";
import { t } from "../locales";
import { colourOf, manOn, type Position } from "../model/position";
import { toAct } from "../panels/status";
import type { Outcome, Spot, Turn } from "./selection";

/** A move that is chosen in the opponent's turn, and made as soon as the viewer's own comes. */
interface Premove {
  /** Whether the viewer is waiting for the opponent, and so may queue one. */
  open: boolean;
  queued: Leg | null;
  queue(leg: Leg | null): void;
}

/** `plies` is how many moves the view has. */
export function usePremove(
  props: BoardProps,
  position: Position,
  actions: readonly Action[],
  plies: number,
): Premove {
  const { view, seat, isPast, results, pending } = props;
  const [held, hold] = useState<{ leg: Leg; plies: number } | null>(null);
  const goesOn = !isPast && results === null && toAct(view).length > 0;
  const open = goesOn && seat !== null && colourOf(seat) !== position.turn && pending === null;
  // A takeback makes it a move for another position.
  const stands = held !== null && goesOn && plies >= held.plies;
  const due = stands && actions.length > 0;

  useEffect(() => {
    if (!held || (stands && !due)) return;
    hold(null);
    if (!due) {
      if (isPast || plies < held.plies) props.showMessage(t("Your queued move is cancelled."));
      return;
    }
    const [action] = actionsAlong(actions, held.leg).filter(
      ({ promotion = "queen" }) => promotion === "queen",
    );
    if (action) props.act(action.text);
    else props.showMessage(t("Your queued move is not legal now."));
  }, [held, stands, due]);

  return {
    open,
    queued: stands ? held.leg : null,
    queue(leg) {
      hold(leg && { leg, plies });
      if (leg)
        props.showMessage(
          t("Queued: {from} to {to}. Any click on the board cancels it.", { ...leg }),
        );
      else if (held) props.showMessage(null);
    },
  };
}

/** A click in the opponent's turn. Nobody knows yet what will be legal, so anything is queued. */
export function clickAhead(
  { position, selected }: Turn,
  { type, place }: Spot,
  isOwn: (place: Place) => boolean,
): Outcome {
  if (place === selected) return {};
  const castles =
    manOn(position, selected ?? "")?.kind === "king" &&
    manOn(position, place)?.kind === "rook" &&
    [0, 9].includes(cellOf(place).rank);
  if (type !== "pin" && isOwn(place) && !castles) return { select: place };
  return selected && isPin(selected) === isPin(place)
    ? { queue: { from: selected, to: place } }
    : {};
}
