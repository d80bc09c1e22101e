import type { Scene } from "../../../app/game";
import "../board/board.css";
import { useRef } from "preact/hooks";
import { useFetch } from "../../../api/useFetch";
import { useElementSize } from "../../../ui/useElementSize";
import { FlatView } from "../board/flat/FlatView";
import { compact, excerpt } from "../board/flat/layout";
import { targetsOf } from "../board/selection";
import type { BoardState } from "../board/useBoard";
import type { Place } from "../model/action";
import type { Level } from "../model/geometry";
import { readAction, readPosition } from "../model/view";
import { type Setup, sceneOf } from "./setup";

/** In pixels. */
const LARGEST_SQUARE = 44;
const TALLEST = 520;

interface DiagramProps {
  setup: Setup;
  /** Without it, the whole set. */
  levels?: readonly Level[];
  /** The piece or board whose legal moves are marked. */
  selected?: Place;
}

/** A still picture of the table's own board. Its caption says what it shows. */
export function Diagram({ setup, levels, selected }: DiagramProps) {
  const root = useRef<HTMLDivElement>(null);
  const box = useElementSize(root);
  const { data: scene, failure } = useFetch(() => sceneOf(setup), null);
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
          state={staticBoard(scene, selected ?? null)}
          layout={{ ...plan, scale: Math.floor(box.width / plan.width) }}
        />
      )}
    </div>
  );
}

function staticBoard(scene: Scene, selected: Place | null): BoardState {
  const position = readPosition(scene.view);
  const actions = scene.actions.map((text) => readAction(position, text));
  const [none, never] = [new Set<Place>(), () => false];
  return {
    display: {
      ...{ position, selected, near: "white", pending: false, arrows: [] },
      ...{ last: none, queued: none, goals: none },
      targets: targetsOf({ position, actions, selected }),
    },
    promotions: [],
    ...{ click: never, isOwn: never, canDrag: never, startDrag: never },
    ...{ drop: never, promote: never, cancel: never },
  };
}
