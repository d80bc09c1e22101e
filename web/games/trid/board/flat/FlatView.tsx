import "./flat.css";
import { useRef } from "preact/hooks";
import { Figure } from "../../icons/PieceIcon";
import { type Level, levelOf, MAIN_LEVELS } from "../../model/geometry";
import { t } from "../../locales";
import { freePins, type Man } from "../../model/position";
import { useRovingFocus } from "../useRovingFocus";
import { flag, rotationOf } from "../controls";
import type { Picture, Table } from "../useBoard";
import { Arrows } from "./Arrows";
import { type Drag, useDrag } from "./drag";
import { AttackLevel, FreePin, MainLevel, Rotation } from "./Levels";
import { type Layout, placed, squareAt } from "./layout";
import { Stars } from "./Stars";
import { useSketch } from "./annotations";

export function FlatView({ table, layout }: { table: Table; layout: Layout }) {
  const root = useRef<HTMLDivElement>(null);
  const roving = useRovingFocus(root, layout);
  const { drag, pointed, setPointed, handlers } = useDrag(root, table, layout.scale);
  const { picture } = table;
  const rotation = rotationOf(picture);
  const sketch = useSketch(picture.position);
  const shows = (level: Level) => layout.only?.includes(level) ?? true;
  const shared = { table, layout, pointed, onPoint: setPointed };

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
      {...sketch.handlers}
    >
      {MAIN_LEVELS.filter(shows).map((level) => (
        <MainLevel key={level} level={level} {...shared} />
      ))}
      {freePins(picture.position)
        .filter(shows)
        .map((pin) => (
          <FreePin key={pin} pin={pin} {...shared} />
        ))}
      {picture.position.boards
        .filter(({ pin }) => shows(pin))
        .map((board) => (
          <AttackLevel key={board.id} board={board} {...shared} />
        ))}
      <Men
        men={picture.position.men.filter(({ square }) => shows(levelOf(square)))}
        {...{ picture, layout, drag }}
      />
      <Stars picture={picture} layout={layout} />
      <Arrows arrows={picture.arrows} drawn={sketch.legs} layout={layout} />
      {rotation && <Rotation spot={rotation} {...shared} />}
    </div>
  );
}

interface MenProps {
  men: readonly Man[];
  picture: Picture;
  layout: Layout;
  drag: Drag | null;
}

/** The men lie in a layer of their own, so that they can slide from one level to another. */
function Men({ men, picture, layout, drag }: MenProps) {
  return (
    <>
      {men.map(({ id, kind, colour, square }) => (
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
