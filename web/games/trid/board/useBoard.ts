import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import type { MarkRole } from "../../../features/reviews/MarkBadge";
import { useKeys } from "../../../ui/useKeys";
import { t } from "../locales";
import { type Action, isChoice, type Place, placesOf } from "../model/action";
import type { Square } from "../model/geometry";
import { type Colour, colourOf } from "../model/piece";
import { controls, type Position, preview } from "../model/position";
import { readAction, readMoves, readPosition } from "../model/view";
import { premoveClick, usePremove } from "./premove";
import { type ClickResult, click, type Hotspot, move, type Target, targetsOf } from "./selection";

export interface TridBoardProps extends BoardProps {
  /** The places that a lesson marks with a star. */
  goals?: readonly Place[];
}

/** A move that a review or a lesson shows. */
export interface Arrow extends Action {
  role: MarkRole;
}

/** Everything that the flat view and the 3D set draw. */
export interface Display {
  /** The pending action is already made in it. */
  position: Position;
  near: Colour;
  selected: Place | null;
  targets: ReadonlyMap<Place, Target>;
  /** The places of the last action, which is the pending one if there is one. */
  last: ReadonlySet<Place>;
  pending: boolean;
  /** The ends of the move that waits for the viewer's turn. */
  queued: ReadonlySet<Place>;
  goals: ReadonlySet<Place>;
  arrows: readonly Arrow[];
}

/** The board's state and input handlers, which the flat view and the 3D view share. */
export interface BoardState {
  display: Display;
  /** The actions that the promotion picker offers; empty while it is closed. */
  promotions: readonly Action[];
  click(spot: Hotspot): void;
  /** Whether the viewer may pick up the piece or the board that stands there. */
  isOwn(place: Place): boolean;
  /** Whether a drag may start on a square. */
  canDrag(square: Square): boolean;
  startDrag(square: Square): void;
  drop(from: Square, to: Square): void;
  promote(action: Action): void;
  cancel(): void;
}

export function useBoard(props: TridBoardProps): BoardState {
  const { view, seat, nearSeat, marks = [] } = props;
  const [{ select, promote }, setResult] = useState<ClickResult>({});

  const position = useMemo(() => readPosition(view), [view]);
  const moves = useMemo(() => readMoves(view), [view]);
  const actions = props.actions.map((text) => readAction(position, text));
  const premove = usePremove(props, position, actions, moves.length, select, (promote) =>
    setResult({ promote, select: promote[0]?.from }),
  );
  const idle = actions.length === 0;
  const choices = actions.filter(isChoice);
  const turn = { position, actions, selected: choices[0]?.from ?? select ?? null };

  const own = seat === null ? null : colourOf(seat);
  const sent = useLegalPending(props);
  const pending = own === position.turn && sent ? readAction(position, sent) : undefined;
  const last = pending ?? moves.at(-1)?.action;
  const targets = premove.open || choices.length > 0 ? premove.targets : targetsOf(turn);
  const mayPick = premove.open || (!idle && choices.length === 0);
  const isOwn = (place: Place) => mayPick && own !== null && controls(position, own, place);

  // The selection survives the opponent's move, but not a takeback or a step back in the replay.
  const plies = useRef(moves.length);
  useLayoutEffect(() => {
    const continues = moves.length >= plies.current;
    plies.current = moves.length;
    setResult(({ select }) => (continues && select && isOwn(select) ? { select } : {}));
  }, [view, idle]);
  function cancel(): void {
    setResult({});
    premove.queue(null);
  }
  useKeys(select !== undefined || premove.queued ? { Escape: true } : {}, cancel);

  function apply(result: ClickResult): void {
    setResult({ ...result, select: result.promote?.[0]?.from ?? result.select });
    if (premove.open) premove.queue(result.queue ?? null);
    if (result.send) props.act(result.send);
    else if (!premove.open) props.showMessage(result.message ?? null);
  }

  function press(spot: Hotspot, selected: Place | null): void {
    if (premove.open) {
      const result = premoveClick({ ...turn, selected }, spot, isOwn);
      apply(result);
      if (!result.queue && !premove.queued) props.explainCannotAct();
    } else if (idle) props.explainCannotAct();
    else if (choices.length > 0) props.showMessage(t("First choose what your pawn becomes."));
    else apply(click({ ...turn, selected }, spot));
  }

  return {
    display: {
      position: pending ? preview(position, pending) : position,
      near: colourOf(nearSeat),
      selected: turn.selected,
      targets,
      last: new Set(last ? placesOf(last) : []),
      pending: pending !== undefined,
      queued: new Set(premove.queued ? [premove.queued.from, premove.queued.to] : []),
      goals: new Set(props.goals),
      arrows: marks.map(({ action, role }) => ({ ...readAction(position, action), role })),
    },
    promotions: pending ? [] : (promote ?? choices),
    click: (spot) => press(spot, turn.selected),
    isOwn,
    canDrag: (square) => isOwn(square) && !targets.has(square),
    startDrag: (square) => press({ type: "square", place: square }, null),
    drop: (from, to) => apply(premove.open ? { queue: { from, to } } : move(turn, from, to)),
    promote: (action) => apply({ send: action.text }),
    cancel,
  };
}

/** An illegal move is sent only for the server's sentence, so it must not be shown as made. */
function useLegalPending({ actions, pending }: BoardProps): string | null {
  // It is null after a reload, when a move that is still pending must have been legal.
  const offered = useRef<readonly string[] | null>(null);
  if (actions.length > 0) offered.current = actions;
  return pending !== null && (offered.current?.includes(pending) ?? true) ? pending : null;
}
