import "../board/board.css";
import { useRef } from "preact/hooks";
import { useFetch } from "../../../api/useFetch";
import { useElementSize } from "../../../ui/useElementSize";
import { type Place, parseAction } from "../model/action";
import { FlatView } from "../board/flat/FlatView";
import { compact, excerpt } from "../board/flat/layout";
import type { Level } from "../model/geometry";
import { readPosition } from "../model/position";
import { targetsOf } from "../board/selection";
import type { Table } from "../board/useBoard";
import { type Scene, type Setting, sceneOf } from "./setup";

/** In pixels. */
const LARGEST_SQUARE = 44;
const TALLEST = 520;

interface DiagramProps {
  setting: Setting;
  /** Without it, the whole set. */
  levels?: readonly Level[];
  /** The man or board whose legal moves are marked. */
  selected?: Place;
}

/** A still picture of the table's own board. Its caption says what it shows. */
export function Diagram({ setting, levels, selected }: DiagramProps) {
  const root = useRef<HTMLDivElement>(null);
  const box = useElementSize(root);
  const { data: scene, failure } = useFetch(() => sceneOf(setting), null);
  const plan = levels ? excerpt(levels) : compact();
  const style = {
    aspectRatio: `${plan.width} / ${plan.height}`,
    maxWidth: `${plan.width * Math.min(LARGEST_SQUARE, TALLEST / plan.height)}px`,
  };
  if (failure) return <p class="failure">{failure}</p>;
  return (
    <div ref={root} class="trid-board trid-still" data-shape={plan.shape} style={style} inert>
      {box && scene && (
        <FlatView
          table={stillTable(scene, selected ?? null)}
          layout={{ ...plan, scale: Math.floor(box.width / plan.width) }}
        />
      )}
    </div>
  );
}

function stillTable(scene: Scene, selected: Place | null): Table {
  const position = readPosition(scene.view);
  const actions = scene.actions.map((text) => parseAction(text, position.turn));
  const [none, never] = [new Set<Place>(), () => false];
  return {
    picture: {
      ...{ position, selected, near: "white", pending: false, arrows: [] },
      ...{ last: none, queued: none, goals: none },
      targets: targetsOf({ position, actions, selected }),
    },
    promotions: [],
    ...{ click: never, isOwn: never, canLift: never, lift: never },
    ...{ drop: never, promote: never, cancel: never },
  };
}
