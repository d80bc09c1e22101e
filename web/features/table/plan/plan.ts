import { useEffect, useState } from "preact/hooks";
import { api, errorMessage } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useFetch } from "../../../api/useFetch";
import type { Scene } from "../../../app/game";
import type { LiveTable } from "../liveTable";
import { sharesDevice } from "../seats";
import { isLive } from "../tableLabels";

export type Variation = Schemas["Variation"];

/** A variation while it is being played out on the board. */
export interface Sketch {
  /** Each action with the scene after it. The first has only the present position. */
  steps: readonly { action: string; scene: Scene }[];
  scene: Scene;
  /** The seat that is to act in `scene`, if any. */
  mover: number | null;
  /** Whether it ends with an answer of the viewer's. */
  isComplete: boolean;
  act(action: string): void;
  undo(): void;
  save(): void;
}

/** The viewer's conditional moves. They are given in the opponent's turn of a slow game. */
export interface Plan {
  isPossible: boolean;
  variations: readonly Variation[];
  isListShown: boolean;
  sketch: Sketch | null;
  showList(): void;
  close(): void;
  begin(): void;
  remove(variation: Variation): void;
}

export function usePlan({ state, stream, rules, game, showMessage }: LiveTable): Plan {
  const { id, seat, options } = state;
  const isPossible =
    rules.conditional_moves &&
    state.status === "playing" &&
    seat !== null &&
    !game.toAct(stream.view).includes(seat) &&
    !isLive(state) &&
    !sharesDevice(state);
  const moves = game.log(stream.view).length;
  const [isListShown, setListShown] = useState(false);
  const [steps, setSteps] = useState<Sketch["steps"]>([]);
  const isOpen = isPossible && (isListShown || steps.length > 0);
  const route = "/games/{id}/conditional-moves";
  const { data, reload } = useFetch(
    async () => (isOpen ? api("GET", route, { path: { id } }) : null),
    isOpen && moves,
  );
  const variations = data?.variations ?? [];

  function close(): void {
    setListShown(false);
    setSteps([]);
  }
  // A move by the opponent makes it a plan for another position.
  useEffect(close, [moves, isPossible]);

  const fail = (error: unknown) => showMessage(errorMessage(error));
  function extend(before: Sketch["steps"], action: string): void {
    showMessage(null);
    const actions = [...before.map((step) => step.action), action].slice(1);
    game
      .explore?.(stream.view, options, actions)
      .then(
        (scene) =>
          setSteps((now) => (now.length === before.length ? [...before, { action, scene }] : now)),
        fail,
      );
  }
  async function store(changed: Variation[]): Promise<void> {
    if (!data) return;
    await api("PUT", route, { path: { id }, body: { move: data.move, variations: changed } });
    reload();
    setSteps([]);
    setListShown(true);
  }

  const moverAt = (index: number) => {
    const scene = steps.at(index)?.scene;
    return (scene && game.toAct(scene.view)[0]) ?? null;
  };
  const scene = isPossible && steps.at(-1)?.scene;
  const actions = steps.slice(1).map(({ action }) => action);
  // A longer variation makes its own beginning redundant.
  const others = variations.filter((one) =>
    one.actions.some((action, index) => action !== actions[index]),
  );
  return {
    ...{ isPossible, variations, close },
    isListShown: isPossible && isListShown && data !== null,
    sketch: scene
      ? {
          ...{ steps, scene },
          mover: moverAt(-1),
          isComplete: moverAt(-2) === seat,
          act: (action) => extend(steps, action),
          undo: () => setSteps(steps.slice(0, -1)),
          save: () => void store([...others, { actions }]).catch(fail),
        }
      : null,
    showList: () => setListShown(true),
    begin() {
      setListShown(false);
      extend([], "");
    },
    remove: (variation) => void store(variations.filter((one) => one !== variation)).catch(fail),
  };
}
