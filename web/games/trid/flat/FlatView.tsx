import "./flat.css";
import { useRef } from "preact/hooks";
import { Figure } from "../Figure";
import { MAIN_LEVELS } from "../geometry";
import { freePins } from "../position";
import { useRovingFocus } from "../roving";
import { flag, rotationOf } from "../spots";
import type { Picture, Table } from "../table";
import { Arrows } from "./Arrows";
import { type Drag, useDrag } from "./drag";
import { AttackLevel, FreePin, MainLevel, Rotation } from "./Levels";
import { type Layout, placed, squareAt } from "./layout";

export function FlatView({ table, layout }: { table: Table; layout: Layout }) {
  const root = useRef<HTMLDivElement>(null);
  const roving = useRovingFocus(root, layout);
  const { drag, pointed, setPointed, handlers } = useDrag(root, table, layout.scale);
  const { picture } = table;
  const rotation = rotationOf(picture);
  const shared = { table, layout, pointed, onPoint: setPointed };

  return (
    <div
      ref={root}
      class="trid-flat"
      role="application"
      aria-label="Tri-D chess board"
      data-dragging={flag(drag !== null)}
      style={{
        fontSize: `${layout.scale}px`,
        width: `${2 * Math.round((layout.width * layout.scale) / 2)}px`,
        height: `${2 * Math.round((layout.height * layout.scale) / 2)}px`,
      }}
      {...roving}
      {...handlers}
    >
      {MAIN_LEVELS.map((level) => (
        <MainLevel key={level} level={level} {...shared} />
      ))}
      {freePins(picture.position).map((pin) => (
        <FreePin key={pin} pin={pin} {...shared} />
      ))}
      {picture.position.boards.map((board) => (
        <AttackLevel key={board.id} board={board} {...shared} />
      ))}
      <Men picture={picture} layout={layout} drag={drag} />
      {picture.arrows.length > 0 && <Arrows arrows={picture.arrows} layout={layout} />}
      {rotation && <Rotation spot={rotation} {...shared} />}
    </div>
  );
}

/** The men lie in a layer of their own, so that they can slide from one level to another. */
function Men({ picture, layout, drag }: { picture: Picture; layout: Layout; drag: Drag | null }) {
  return (
    <>
      {picture.position.men.map(({ id, kind, colour, square }) => (
        <div
          key={id}
          class="trid-man"
          data-held={flag(square === drag?.from)}
          data-moved={flag(picture.last.has(square))}
          style={placed(square === drag?.from ? drag.at : squareAt(layout, square))}
        >
          <Figure kind={kind} colour={colour} />
        </div>
      ))}
    </>
  );
}
