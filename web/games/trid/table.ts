import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../shell/game";
import type { Role } from "../../shell/Tag";
import { type Action, isChoice, type Place, parseAction, placesOf, preview } from "./action";
import type { Square } from "./geometry";
import { type Colour, colourOf, manOn, type Position, readMoves, readPosition } from "./position";
import { click, move, type Outcome, type Spot, type Target, targetsOf } from "./selection";

/** A move that a review shows. */
export interface Arrow extends Action {
  role: Role;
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
  arrows: readonly Arrow[];
}

/** The state of play that both views share. */
export interface Table {
  picture: Picture;
  /** The actions that the promotion picker offers; empty while it is shut. */
  promotions: readonly Action[];
  click(spot: Spot): void;
  /** Whether a drag may start on a square. */
  canLift(square: Square): boolean;
  lift(square: Square): void;
  drop(from: Square, to: Square): void;
  promote(action: Action): void;
  cancel(): void;
}

export function useTable(props: BoardProps): Table {
  const { view, seat, nearSeat, marks = [] } = props;
  const [{ select, promote }, setOutcome] = useState<Outcome>({});
  // An illegal move is sent only for the server's sentence, so it must not be shown as made.
  const illegal = useRef<string | null>(null);

  const position = useMemo(() => readPosition(view), [view]);
  const lastMove = useMemo(() => readMoves(view).at(-1), [view]);
  const actions = props.actions.map((text) => parseAction(text, position.turn));
  const idle = actions.length === 0;
  const choices = actions.filter(isChoice);
  const turn = { position, actions, selected: choices[0]?.from ?? select ?? null };

  const viewersTurn = seat !== null && colourOf(seat) === position.turn;
  const pending =
    viewersTurn && props.pending !== null && props.pending !== illegal.current
      ? parseAction(props.pending, position.turn)
      : undefined;
  const last = pending ?? (lastMove && parseAction(lastMove.action, lastMove.colour));
  const targets = choices.length > 0 ? new Map<Place, Target>() : targetsOf(turn);

  const cancel = () => setOutcome({});
  useLayoutEffect(cancel, [view, idle]);
  useEscape(select === undefined ? undefined : cancel);

  function settle(outcome: Outcome): void {
    setOutcome({ ...outcome, select: outcome.promote?.[0]?.from ?? outcome.select });
    if (outcome.say) props.say(outcome.say);
    if (outcome.send) {
      illegal.current = props.actions.includes(outcome.send) ? null : outcome.send;
      props.act(outcome.send);
    }
  }

  return {
    picture: {
      position: pending ? preview(position, pending) : position,
      near: colourOf(nearSeat),
      selected: turn.selected,
      targets,
      last: new Set(last ? placesOf(last) : []),
      pending: pending !== undefined,
      arrows: marks.map(({ action, role }) => ({ ...parseAction(action, position.turn), role })),
    },
    promotions: pending ? [] : (promote ?? choices),
    click(spot) {
      if (idle) props.explainIdle();
      else if (choices.length > 0) props.say("First choose what your pawn becomes.");
      else settle(click(turn, spot));
    },
    canLift: (square) =>
      !idle &&
      choices.length === 0 &&
      !targets.has(square) &&
      manOn(position, square)?.colour === position.turn,
    lift: (square) => settle(click({ ...turn, selected: null }, { type: "square", place: square })),
    drop: (from, to) => settle(move(turn, from, to)),
    promote: (action) => settle({ send: action.text }),
    cancel,
  };
}

/** Listens on the document, since a selection made with the mouse leaves no focus on the board. */
function useEscape(onEscape: (() => void) | undefined): void {
  useLayoutEffect(() => {
    if (!onEscape) return;
    const listener = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      onEscape();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, [onEscape]);
}
