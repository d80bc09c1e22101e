import { useEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { t } from "../locales";
import { type Action, actionsMatching, type Path, type Place } from "../model/action";
import { isPin } from "../model/geometry";
import { colourOf, opponentOf } from "../model/piece";
import type { Position } from "../model/position";
import { toAct } from "../panels/status";
import type { ClickResult, Hotspot, Turn } from "./selection";

/** A move that is chosen in the opponent's turn, and made as soon as the viewer's own comes. */
interface Premove {
  /** Whether the viewer is waiting for the opponent, and so may queue one. */
  open: boolean;
  queued: Path | null;
  queue(path: Path | null): void;
}

/** `plies` is how many moves the view has. */
export function usePremove(
  props: BoardProps,
  position: Position,
  actions: readonly Action[],
  plies: number,
): Premove {
  const { view, seat, isPast, results, pending } = props;
  const [held, hold] = useState<{ path: Path; plies: number } | null>(null);
  const continues = !isPast && results === null && toAct(view).length > 0;
  const open = continues && seat !== null && colourOf(seat) !== position.turn && pending === null;
  // A takeback makes it a move for another position.
  const isValid = held !== null && continues && plies >= held.plies;
  const due = isValid && actions.length > 0;

  useEffect(() => {
    if (!held || (isValid && !due)) return;
    hold(null);
    if (!due) {
      if (isPast || plies < held.plies) props.showMessage(t("Your queued move is cancelled."));
      return;
    }
    const [action] = actionsMatching(actions, held.path).filter(
      ({ promotion = "queen" }) => promotion === "queen",
    );
    if (action) props.act(action.text);
    else props.showMessage(t("Your queued move is not legal now."));
  }, [held, isValid, due]);

  return {
    open,
    queued: isValid ? held.path : null,
    queue(path) {
      hold(path && { path, plies });
      if (path)
        props.showMessage(
          t("Queued: {from} to {to}. Any click on the board cancels it.", { ...path }),
        );
      else if (held) props.showMessage(null);
    },
  };
}

/** A click in the opponent's turn. Nobody knows yet what will be legal, so anything is queued. */
export function premoveClick(
  { position, selected }: Turn,
  { type, place }: Hotspot,
  isOwn: (place: Place) => boolean,
): ClickResult {
  if (place === selected) return {};
  const castles = position.castlings[opponentOf(position.turn)].some(
    ({ from, rook }) => from === selected && rook?.from === place,
  );
  if (type !== "pin" && isOwn(place) && !castles) return { select: place };
  return selected && isPin(selected) === isPin(place)
    ? { queue: { from: selected, to: place } }
    : {};
}
