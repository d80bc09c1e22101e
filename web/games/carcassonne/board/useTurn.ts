import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../../../api/view";
import type { BoardProps } from "../../../app/game";
import { type Cell, type FigureKind, type Laid, type Land, type Place, sameCell } from "../model/gameState";
import { t } from "../locales";
import {
  meepleAction,
  type Opening,
  openingsIn,
  parseAction,
  placeAction,
  type Spot,
  spotsIn,
} from "../model/actions";

/** The viewer's turn: what is offered, and what has been chosen but not yet confirmed. */
export interface Turn {
  step: "place" | "figure" | "idle";
  openings: Opening[];
  spots: Spot[];
  mayRecall: boolean;
  /** A step without a choice, which waits for a viewer who may have gone away. */
  forced: "draw" | "end_turn" | null;
  /** The tile as chosen or as sent. */
  tile: Laid | null;
  /** The figure as chosen or as sent. */
  figure: { place: Place; kind: FigureKind } | null;
  /** The kinds of figure that may stand on the chosen spot. */
  kinds: FigureKind[];
  previewAt(opening: Opening): Laid | null;
  /** Choosing a cell again turns the tile, and choosing a spot again confirms it. */
  chooseCell(opening: Opening): void;
  chooseSpot(position: number): void;
  chooseKind(kind: FigureKind): void;
  /** Chooses the next cell or spot, or with -1 the one before. */
  chooseNext(way: 1 | -1): void;
  /** Turns the tile, or changes the kind of figure. */
  vary(): void;
  cancel(): void;
  confirm(): void;
  skip(): void;
  recall(): void;
  /** Says why a click on this cell does nothing. */
  miss(cell: Cell): void;
}

interface Choice {
  /** The index of the tile that the choice is about; it lapses with the next one. */
  about?: number;
  cell?: Cell;
  turns?: number;
  position?: number;
  kind?: FigureKind;
}

export function useTurn(props: BoardProps, land: Land): Turn {
  const { actions, pending, act, showMessage, explainCannotAct } = props;
  const { inHand } = land;
  const [stored, store] = useState<Choice>({});
  const choice = stored.about === inHand?.index ? stored : {};
  const forced = forcedAmong(actions);
  useForcedAction(props, props.unattended ? null : forced);

  function choose(change: Choice): void {
    showMessage(null);
    store({ ...choice, ...change, about: inHand?.index });
  }

  const kind = inHand?.face.kind;
  const openings = useMemo(() => (kind ? openingsIn(actions, kind) : []), [actions, kind]);
  const spots = spotsIn(actions);
  const mayRecall = actions.includes("recall");
  const step = openings.length > 0 ? "place" : spots.length > 0 || mayRecall ? "figure" : "idle";
  const opening = openings.find((one) => sameCell(one, choice.cell));
  const spot = spots.find(({ position }) => position === choice.position);
  const sent = pending === null ? null : parseAction(pending);

  const laid = ({ x, y }: Cell, turns = 0) => inHand && { x, y, face: { ...inHand.face, turns } };
  const previewAt = (at: Opening) =>
    laid(at, at.turns.find((turns) => turns >= (choice.turns ?? 0)) ?? at.turns[0]);
  const standing = (position: number, kind: FigureKind = "follower") =>
    inHand?.laid ? { place: { tile: inHand.laid, position }, kind } : null;

  const chosenKind = spot?.kinds.find((one) => one === choice.kind) ?? spot?.kinds[0];
  const chosenTile = opening ? previewAt(opening) : null;
  const chosenFigure = spot ? standing(spot.position, chosenKind) : null;

  function vary(): void {
    if (step === "idle") explainCannotAct();
    else if (opening?.turns.length === 1) showMessage(t("The tile fits there in this way only."));
    else if (opening) choose({ turns: after(opening.turns, chosenTile?.face.turns) });
    else if (step === "place") showMessage(t("Choose an outlined cell first."));
    else if (spot && spot.kinds.length > 1) choose({ kind: after(spot.kinds, chosenKind) });
    else
      showMessage(
        spot ? t("No other figure can stand there.") : t("Choose a spot on the tile first."),
      );
  }

  function confirm(): void {
    if (forced) act(forced);
    else if (step === "idle") explainCannotAct();
    else if (chosenTile) act(placeAction(chosenTile, chosenTile.face.turns));
    else if (step === "place") showMessage(t("Choose an outlined cell first."));
    else if (spot && chosenKind) act(meepleAction(spot.position, chosenKind));
    else showMessage(t("Choose a spot on the tile first, or skip."));
  }

  function chooseNext(way: 1 | -1): void {
    if (step === "idle") explainCannotAct();
    else if (step === "place") choose({ cell: after(openings, opening, way) });
    else choose({ position: after(spots, spot, way)?.position });
  }

  function chooseSpot(position: number): void {
    if (position === spot?.position) confirm();
    else if (spots.some((one) => one.position === position)) choose({ position });
    else if (step === "figure")
      showMessage(t("No figure of yours can stand on spot {number}.", { number: position }));
  }

  function miss(cell: Cell): void {
    if (step === "idle") explainCannotAct();
    else if (step === "figure") showMessage(t("Choose a marked spot on your tile, or skip."));
    else if (land.tiles.some((tile) => sameCell(tile, cell)))
      showMessage(t("A tile lies there already."));
    else
      showMessage(t("The tile does not fit there, however it is turned. Choose an outlined cell."));
  }

  return {
    step,
    openings,
    spots,
    mayRecall,
    forced: props.unattended ? forced : null,
    tile: sent?.verb === "place" ? laid(sent, sent.turns) : chosenTile,
    figure: sent?.verb === "meeple" ? standing(sent.position, sent.kind) : chosenFigure,
    kinds: spot?.kinds ?? [],
    previewAt,
    chooseCell: (cell) => (cell === opening ? vary() : choose({ cell })),
    chooseSpot,
    chooseKind: (kind) => choose({ kind }),
    chooseNext,
    vary,
    cancel: () => store({}),
    confirm,
    skip: () => act("end_turn"),
    recall: () => act("recall"),
    miss,
  };
}

/** Goes round the list, starting at one end if `item` is not in it. */
function after<Item>(items: readonly Item[], item: Item | undefined, way = 1): Item | undefined {
  const index = item === undefined ? -1 : items.indexOf(item);
  return items.at(index < 0 ? Math.min(way, 0) : (index + way) % items.length);
}

function forcedAmong([only, ...others]: readonly string[]): Turn["forced"] {
  return others.length === 0 && (only === "draw" || only === "end_turn") ? only : null;
}

/** Draws the tile, and ends a turn that leaves no choice. A refusal is not tried again. */
function useForcedAction({ view, act, showMessage }: BoardProps, only: Turn["forced"]): void {
  const tried = useRef<View | null>(null);
  useEffect(() => {
    if (only === null || tried.current === view) return;
    tried.current = view;
    act(only);
    if (only === "end_turn") showMessage(t("No figure of yours could go on that tile."));
  });
}
