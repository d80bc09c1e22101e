import "./flat.css";
import { useRef } from "preact/hooks";
import { PieceIcon } from "../../icons/PieceIcon";
import { t } from "../../locales";
import { type Level, levelOf, MAIN_LEVELS } from "../../model/geometry";
import { freePins, type Piece } from "../../model/position";
import { flag, rotationOf } from "../hotspots";
import type { BoardState, Display } from "../useBoard";
import { useRovingFocus } from "../useRovingFocus";
import { Arrows } from "./Arrows";
import { useAnnotations } from "./annotations";
import { type Drag, useDrag } from "./drag";
import { AttackLevel, FreePin, MainLevel, Rotation } from "./Levels";
import { type Layout, placed, squareAt } from "./layout";
import { Stars } from "./Stars";

export function FlatView({ state, layout }: { state: BoardState; layout: Layout }) {
  const root = useRef<HTMLDivElement>(null);
  const roving = useRovingFocus(root, layout);
  const { drag, pointed, setPointed, handlers } = useDrag(root, state, layout.scale);
  const { display } = state;
  const rotation = rotationOf(display);
  const annotations = useAnnotations(display.position);
  const shows = (level: Level) => layout.only?.includes(level) ?? true;
  const shared = { state, layout, pointed, onPoint: setPointed };

  return (
    <div
      ref={root}
      class="trid-flat"
      role="application"
      aria-label={t("Tri-D chess board")}
      data-dragging={flag(drag !== null)}
      style={{
        fontSize: `${layout.scale}px`,
        width: `${2 * Math.round((layout.width * layout.scale) / 2)}px`,
        height: `${2 * Math.round((layout.height * layout.scale) / 2)}px`,
      }}
      {...roving}
      {...handlers}
      {...annotations.handlers}
    >
      {MAIN_LEVELS.filter(shows).map((level) => (
        <MainLevel key={level} level={level} {...shared} />
      ))}
      {freePins(display.position)
        .filter(shows)
        .map((pin) => (
          <FreePin key={pin} pin={pin} {...shared} />
        ))}
      {display.position.boards
        .filter(({ pin }) => shows(pin))
        .map((board) => (
          <AttackLevel key={board.id} board={board} {...shared} />
        ))}
      <Pieces
        pieces={display.position.pieces.filter(({ square }) => shows(levelOf(square)))}
        {...{ display, layout, drag }}
      />
      <Stars display={display} layout={layout} />
      <Arrows arrows={display.arrows} drawn={annotations.paths} layout={layout} />
      {rotation && <Rotation spot={rotation} {...shared} />}
    </div>
  );
}

interface PiecesProps {
  pieces: readonly Piece[];
  display: Display;
  layout: Layout;
  drag: Drag | null;
}

/** The pieces lie in a layer of their own, so that they can slide from one level to another. */
function Pieces({ pieces, display, layout, drag }: PiecesProps) {
  return (
    <>
      {pieces.map(({ id, kind, colour, square }) => (
        <div
          key={id}
          class="trid-man"
          data-held={flag(square === drag?.from)}
          data-moved={flag(display.last.has(square))}
          style={placed(square === drag?.from ? drag.at : squareAt(layout, square))}
        >
          <PieceIcon kind={kind} colour={colour} />
        </div>
      ))}
    </>
  );
}
