import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import type { MarkRole } from "../../../features/reviews/MarkBadge";
import { useKeys } from "../../../ui/useKeys";
import { type Action, isChoice, type Place, parseAction, placesOf, preview } from "../model/action";
import type { Square } from "../model/geometry";
import { t } from "../locales";
import {
  type Colour,
  colourOf,
  mayCommand,
  type Position,
  readMoves,
  readPosition,
} from "../model/position";
import { clickAhead, usePremove } from "./premove";
import { click, move, type Outcome, type Spot, type Target, targetsOf } from "./selection";

export interface TridBoardProps extends BoardProps {
  /** The places that a lesson marks with a star. */
  goals?: readonly Place[];
}

/** A move that a review or a lesson shows. */
export interface Arrow extends Action {
  role: MarkRole;
}

/** Everything that the flat view and the 3D set draw. */
export interface Picture {
  /** With the pending action already made. */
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

/** The state of play that both views share. */
export interface Table {
  picture: Picture;
  /** The actions that the promotion picker offers; empty while it is shut. */
  promotions: readonly Action[];
  click(spot: Spot): void;
  /** Whether the viewer may pick up the man or the board that stands there. */
  isOwn(place: Place): boolean;
  /** Whether a drag may start on a square. */
  canLift(square: Square): boolean;
  lift(square: Square): void;
  drop(from: Square, to: Square): void;
  promote(action: Action): void;
  cancel(): void;
}

export function useTable(props: TridBoardProps): Table {
  const { view, seat, nearSeat, marks = [] } = props;
  const [{ select, promote }, setOutcome] = useState<Outcome>({});

  const position = useMemo(() => readPosition(view), [view]);
  const moves = useMemo(() => readMoves(view), [view]);
  const actions = props.actions.map((text) => parseAction(text, position.turn));
  const premove = usePremove(props, position, actions, moves.length);
  const idle = actions.length === 0;
  const choices = actions.filter(isChoice);
  const turn = { position, actions, selected: choices[0]?.from ?? select ?? null };

  const own = seat === null ? null : colourOf(seat);
  const sent = useLegalPending(props);
  const pending = own === position.turn && sent ? parseAction(sent, own) : undefined;
  const lastMove = moves.at(-1);
  const last = pending ?? (lastMove && parseAction(lastMove.action, lastMove.colour));
  const targets = choices.length > 0 ? new Map<Place, Target>() : targetsOf(turn);
  const mayPick = premove.open || (!idle && choices.length === 0);
  const isOwn = (place: Place) => mayPick && own !== null && mayCommand(position, own, place);

  // What is held stays in the hand while the opponent moves, but not when play goes backwards.
  const plies = useRef(moves.length);
  useLayoutEffect(() => {
    const goesOn = moves.length >= plies.current;
    plies.current = moves.length;
    setOutcome(({ select }) => (goesOn && select && isOwn(select) ? { select } : {}));
  }, [view, idle]);
  function cancel(): void {
    setOutcome({});
    premove.queue(null);
  }
  useKeys(select !== undefined || premove.queued ? { Escape: true } : {}, cancel);

  function settle(outcome: Outcome): void {
    setOutcome({ ...outcome, select: outcome.promote?.[0]?.from ?? outcome.select });
    if (premove.open) premove.queue(outcome.queue ?? null);
    if (outcome.say) props.showMessage(outcome.say);
    if (outcome.send) props.act(outcome.send);
  }

  function press(spot: Spot, selected: Place | null): void {
    if (premove.open) {
      const outcome = clickAhead({ ...turn, selected }, spot, isOwn);
      settle(outcome);
      if (!outcome.queue && !premove.queued) props.explainCannotAct();
    } else if (idle) props.explainCannotAct();
    else if (choices.length > 0) props.showMessage(t("First choose what your pawn becomes."));
    else settle(click({ ...turn, selected }, spot));
  }

  return {
    picture: {
      position: pending ? preview(position, pending) : position,
      near: colourOf(nearSeat),
      selected: turn.selected,
      targets,
      last: new Set(last ? placesOf(last) : []),
      pending: pending !== undefined,
      queued: new Set(premove.queued ? [premove.queued.from, premove.queued.to] : []),
      goals: new Set(props.goals),
      arrows: marks.map(({ action, role }) => ({ ...parseAction(action, position.turn), role })),
    },
    promotions: pending ? [] : (promote ?? choices),
    click: (spot) => press(spot, turn.selected),
    isOwn,
    canLift: (square) => isOwn(square) && !targets.has(square),
    lift: (square) => press({ type: "square", place: square }, null),
    drop: (from, to) => settle(premove.open ? { queue: { from, to } } : move(turn, from, to)),
    promote: (action) => settle({ send: action.text }),
    cancel,
  };
}

/** An illegal move is sent only for the server's sentence, so it must not be shown as made. */
function useLegalPending({ actions, pending }: BoardProps): string | null {
  // Unknown after a reload, which only a legal move outlives.
  const offered = useRef<readonly string[] | null>(null);
  if (actions.length > 0) offered.current = actions;
  return pending !== null && (offered.current?.includes(pending) ?? true) ? pending : null;
}
