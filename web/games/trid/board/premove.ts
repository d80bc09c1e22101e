import { useEffect, useState } from "preact/hooks";
import { useFetch } from "../../../api/useFetch";
import type { BoardProps } from "../../../app/game";
import { t } from "../locales";
import { type Action, actionsMatching, type Path, type Place } from "../model/action";
import { fetchPremoves } from "../model/explore";
import { isPin } from "../model/geometry";
import { colourOf, opponentOf } from "../model/piece";
import { type Position, pieceOn } from "../model/position";
import { toAct } from "../panels/status";
import type { ClickResult, Hotspot, Target, Turn } from "./selection";

/** A move that is chosen in the opponent's turn, and made as soon as the viewer's own comes. */
interface Premove {
  /** Whether the viewer is waiting for the opponent, and so may queue one. */
  open: boolean;
  queued: Path | null;
  /** Where the selected piece or board may be able to go. */
  targets: Map<Place, Target>;
  queue(path: Path | null): void;
}

/** `plies` is how many moves the view has. `promote` asks what a queued pawn becomes. */
export function usePremove(
  props: BoardProps,
  position: Position,
  actions: readonly Action[],
  plies: number,
  selected: Place | undefined,
  promote: (actions: readonly Action[]) => void,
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
    const matches = actionsMatching(actions, held.path);
    const [action] = matches;
    if (matches.length > 1) promote(matches);
    else if (action) props.act(action.text);
    else props.showMessage(t("Your queued move is not legal now."));
  }, [held, isValid, due]);

  const isChoosing = open && selected !== undefined;
  const { data } = useFetch(
    async () => (isChoosing ? { position, paths: await fetchPremoves(view, props.options) } : null),
    isChoosing && position,
  );
  const targets = new Map<Place, Target>();
  if (isChoosing && data?.position === position) {
    const own = opponentOf(position.turn);
    for (const { from, to } of data.paths) {
      const colour = pieceOn(position, to)?.colour;
      if (from === selected && colour !== own) targets.set(to, colour ? "capture" : "move");
    }
    for (const { from, rook } of position.castlings[own]) {
      if (from === selected && rook) targets.set(rook.from, "castle");
    }
  }

  return {
    open,
    targets,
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
