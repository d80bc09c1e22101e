import { useState } from "preact/hooks";
import { messageOf, type Rules, type State, sentence } from "../api";
import type { GameModule } from "../game";
import { useKeys } from "../keys";
import { variantsOf } from "../options";
import { useTitle } from "../router";
import { Commands, sendCommand } from "./Commands";
import type { Live } from "./connection";
import { MoveList } from "./MoveList";
import { useReplay } from "./replay";
import { SeatPanel } from "./SeatPanel";
import { statusLine, whyIdle } from "./status";
import { Waiting } from "./Waiting";

interface TableProps {
  live: Live;
  state: State;
  rules: Rules;
  game: GameModule;
  act(action: string): void;
  saying: string | null;
  say(sentence: string | null): void;
}

export function Table({ live, state, rules, game, act, saying, say }: TableProps) {
  const replay = useReplay(state.id, game, live.view, say);
  const [turns, setTurns] = useState(0);
  // Until the game begins there is no view from which a board could show the players.
  const seating = game.seating === "within" && state.status === "waiting" ? "around" : game.seating;
  const across = seating === "across";
  const turnable = across || (seating === "within" && state.seat === null);
  const flip = () => setTurns(turns + 1);
  useKeys(turnable ? { f: true } : {}, flip);

  const nearSeat = ((state.seat ?? 0) + turns) % state.seats.length;
  const farSeats = state.seats.filter(({ seat }) => !across || seat !== nearSeat);
  const myTurn = state.prompt !== null && live.pending === null;
  const toAct = state.status === "playing" ? game.toAct(live.view) : [];
  const status = statusLine(state, live, game);
  const log = game.log(live.view);
  const variants = [
    ...variantsOf(rules, state.seats.length, state.options),
    state.known_deal && "Known deal, unrated",
  ]
    .filter(Boolean)
    .join(" · ");
  useTitle(myTurn ? "● Your move" : rules.title);

  const panel = (seat: number) => (
    <SeatPanel
      key={seat}
      {...{ seat, state, rules, game }}
      view={replay.view}
      active={toAct.includes(seat)}
    />
  );

  return (
    <main class="table" data-status={state.status} data-link={live.link} data-seating={seating}>
      <h1 class="table-title">
        {rules.title}
        <span class="hint" title={variants}>
          {variants}
        </span>
      </h1>
      {seating !== "within" && (
        <div class="table-far">{farSeats.map(({ seat }) => panel(seat))}</div>
      )}
      <div class="table-stage">
        <div class="table-board" inert={state.status === "waiting"}>
          <game.Board
            view={replay.view}
            looksBack={replay.looksBack}
            results={replay.looksBack ? null : (state.results ?? null)}
            standingOrders={rules.standing_orders}
            options={state.options}
            seat={state.seat}
            nearSeat={nearSeat}
            actions={myTurn && !replay.looksBack ? (state.prompt?.actions ?? []) : []}
            pending={replay.looksBack ? null : (live.pending?.action ?? null)}
            act={act}
            command={(name) => sendCommand(state, name).catch((error) => say(messageOf(error)))}
            explainIdle={() => say(whyIdle(state, live, replay.looksBack))}
            say={say}
          />
        </div>
        {state.status === "waiting" && <Waiting state={state} rules={rules} />}
      </div>
      {across && <div class="table-near">{panel(nearSeat)}</div>}
      <div class="table-status" data-mine={myTurn || undefined}>
        <div class="table-words">
          <p role="status">
            <span class="unseen">{log.length > 0 && `Last move ${log.at(-1)?.text}. `}</span>
            <strong>{status.headline}</strong> <span>{status.detail}</span>
          </p>
          <p class="table-saying" role="alert">
            {saying && sentence(game.reword?.(saying) ?? saying)}
          </p>
        </div>
        <Commands {...{ state, rules, replay, say }} view={live.view} />
      </div>
      <MoveList log={log} replay={replay} game={game} flip={turnable ? flip : null} />
      <p class="table-lost" role="alert">
        {live.link === "lost" && "Connection lost. Reconnecting…"}
      </p>
    </main>
  );
}
