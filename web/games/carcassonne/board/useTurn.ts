import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../../../api/view";
import type { BoardProps } from "../../../app/game";
import { t } from "../locales";
import {
  type CellOption,
  cellOptionsIn,
  meepleAction,
  parseAction,
  placeAction,
  type Spot,
  spotsIn,
} from "../model/actions";
import {
  type Cell,
  type FigureKind,
  type GameState,
  type LaidTile,
  sameCell,
  type TilePosition,
} from "../model/gameState";

/** The viewer's turn: what is offered, and what has been chosen but not yet confirmed. */
export interface Turn {
  step: "place" | "figure" | "idle";
  cellOptions: CellOption[];
  spots: Spot[];
  mayRecall: boolean;
  /** A step without a choice, which waits for a viewer who may have gone away. */
  forced: "draw" | "end_turn" | null;
  /** The tile as chosen or as sent. */
  tile: LaidTile | null;
  /** The figure as chosen or as sent. */
  figure: { place: TilePosition; kind: FigureKind } | null;
  /** The kinds of figure that may stand on the chosen spot. */
  kinds: FigureKind[];
  previewAt(cellOption: CellOption): LaidTile | null;
  /** Choosing a cell again turns the tile, and choosing a spot again takes the figure off it. */
  chooseCell(cellOption: CellOption): void;
  chooseSpot(position: number): void;
  chooseKind(kind: FigureKind): void;
  /** Chooses the next cell or spot, or with -1 the one before. */
  chooseNext(way: 1 | -1): void;
  /** Turns the tile, or changes the kind of figure. */
  cycle(): void;
  cancel(): void;
  confirm(): void;
  skip(): void;
  recall(): void;
  /** Says why a click on this cell does nothing. */
  explainMiss(cell: Cell): void;
}

interface Choice {
  /** The index of the tile that the choice is about. The choice is dropped with the next tile. */
  about?: number;
  cell?: Cell;
  turns?: number;
  position?: number;
  kind?: FigureKind;
}

export function useTurn(props: BoardProps, game: GameState): Turn {
  const { actions, pending, act, showMessage, explainCannotAct } = props;
  const { inHand } = game;
  const [stored, store] = useState<Choice>({});
  const choice = stored.about === inHand?.index ? stored : {};
  const forced = forcedAmong(actions);
  useForcedAction(props, props.unattended ? null : forced);

  function choose(change: Choice): void {
    showMessage(null);
    store({ ...choice, ...change, about: inHand?.index });
  }

  const kind = inHand?.face.kind;
  const cellOptions = useMemo(() => (kind ? cellOptionsIn(actions, kind) : []), [actions, kind]);
  const spots = spotsIn(actions);
  const mayRecall = actions.includes("recall");
  const step = cellOptions.length > 0 ? "place" : spots.length > 0 || mayRecall ? "figure" : "idle";
  const cellOption = cellOptions.find((one) => sameCell(one, choice.cell));
  const spot = spots.find(({ position }) => position === choice.position);
  const sent = pending === null ? null : parseAction(pending);

  const laid = ({ x, y }: Cell, turns = 0) => inHand && { x, y, face: { ...inHand.face, turns } };
  const previewAt = (at: CellOption) =>
    laid(at, at.turns.find((turns) => turns >= (choice.turns ?? 0)) ?? at.turns[0]);
  const figureAt = (position: number, kind: FigureKind = "follower") =>
    inHand?.laid ? { place: { tile: inHand.laid, position }, kind } : null;

  const chosenKind = spot?.kinds.find((one) => one === choice.kind) ?? spot?.kinds[0];
  const chosenTile = cellOption ? previewAt(cellOption) : null;
  const chosenFigure = spot ? figureAt(spot.position, chosenKind) : null;

  function cycle(): void {
    if (step === "idle") explainCannotAct();
    else if (cellOption?.turns.length === 1)
      showMessage(t("The tile fits there in this way only."));
    else if (cellOption) choose({ turns: after(cellOption.turns, chosenTile?.face.turns) });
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
    else if (step === "place") choose({ cell: after(cellOptions, cellOption, way) });
    else choose({ position: after(spots, spot, way)?.position });
  }

  function chooseSpot(position: number): void {
    if (position === spot?.position) choose({ position: undefined });
    else if (spots.some((one) => one.position === position)) choose({ position });
    else if (step === "figure")
      showMessage(t("No figure of yours can stand on spot {number}.", { number: position }));
  }

  function explainMiss(cell: Cell): void {
    if (step === "idle") explainCannotAct();
    else if (step === "figure") showMessage(t("Choose a marked spot on your tile, or skip."));
    else if (game.tiles.some((tile) => sameCell(tile, cell)))
      showMessage(t("A tile lies there already."));
    else
      showMessage(t("The tile does not fit there, however it is turned. Choose an outlined cell."));
  }

  return {
    step,
    cellOptions,
    spots,
    mayRecall,
    forced: props.unattended ? forced : null,
    tile: sent?.verb === "place" ? laid(sent, sent.turns) : chosenTile,
    figure: sent?.verb === "meeple" ? figureAt(sent.position, sent.kind) : chosenFigure,
    kinds: spot?.kinds ?? [],
    previewAt,
    chooseCell: (cell) => (cell === cellOption ? cycle() : choose({ cell, position: undefined })),
    chooseSpot,
    chooseKind: (kind) => choose({ kind }),
    chooseNext,
    cycle,
    cancel: () => store({}),
    confirm,
    skip: () => act("end_turn"),
    recall: () => act("recall"),
    explainMiss,
  };
}

/** Gives the next item, wrapping around. It starts at one end if `item` is not in the list. */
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
