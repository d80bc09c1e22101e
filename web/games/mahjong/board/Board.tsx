import "./board.css";
import { useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { preventButtonFocus } from "../../../ui/focus";
import { type Size, useElementSize } from "../../../ui/useElementSize";
import { useKeys } from "../../../ui/useKeys";
import { Advice } from "../review/Advice";
import { Calls } from "./Calls";
import { useCorners } from "../tiles/useCorners";
import { Field } from "../field/Field";
import { Indicators } from "../field/Indicators";
import { useForcedDiscard } from "./useForcedDiscard";
import { Hand } from "./Hand";
import { type Kind, plain } from "../model/kinds";
import { fieldLayoutOf, frameOf } from "./layout";
import { t } from "../locales";
import { Melds } from "../tiles/Melds";
import { nameOf } from "../text/names";
import { CALL_BY_ORDERS, plannedInBrief, useCallByOrders } from "../orders/orders";
import { resultsOf } from "../model/results";
import { headline } from "../sheet/HandSheet";
import { Help } from "../sheet/Help";
import { Orders } from "../orders/OrdersSheet";
import { usePages } from "../sheet/usePages";
import { Ready } from "../sheet/Ready";
import { Results } from "../sheet/Results";
import { useSpokenOffer } from "../speech/useSpokenOffer";
import { Marks } from "../tiles/Tile";
import { Tools } from "./Toolbar";
import { Travel } from "./TileMotion";
import { afterPending, type Player, type Table, tableOf } from "../model/table";
import { useTurn } from "./useTurn";
import { Waits } from "./Waits";
import { CALLS, callOf } from "../text/words";

export function Board(props: BoardProps) {
  const felt = useRef<HTMLDivElement>(null);
  const box = useElementSize(felt);
  const known = tableOf(props.view);
  const players = known.players.map((player) =>
    player.seat === props.seat ? afterPending(player, props.pending) : player,
  );
  const near = players[props.nearSeat];
  useCallByOrders(props, known);
  useForcedDiscard(props, known);
  return (
    <div ref={felt} class="mj-felt" onMouseDownCapture={preventButtonFocus}>
      {box && near && <Play {...props} box={box} table={{ ...known, players }} near={near} />}
    </div>
  );
}

function Play(props: BoardProps & { box: Size; table: Table; near: Player }) {
  const { table, near, seat, isPast, command, marks } = props;
  const { shape, handTile, places, twoRows } = frameOf(
    props.box,
    table.players.length,
    seat !== null && !marks,
  );
  const board = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  const fieldBox = useElementSize(field);
  const layout = fieldBox && fieldLayoutOf(fieldBox, shape);
  const hands = resultsOf(props.view);
  const pages = usePages(table, hands.length, props.showMessage);
  const turn = useTurn(props, table);
  useSpokenOffer(turn, table);
  const [corners, toggleCorners] = useCorners();
  const [pointedId, point] = useState<string | null>(null);
  const [inspected, inspect] = useState<Kind | null>(null);

  const { moves, tilesLeft } = table;
  const drawn = near.hand.find((tile) => tile.drawn);
  const pointed = turn.lifted ?? near.hand.find(({ id }) => id === pointedId);
  const pointedKind = pointed ? plain(pointed.kind) : inspected;
  // In riichi the only discard is the draw, so its waits need no pointing.
  const choosing = turn.discarding || (marks && table.phase === "turn");
  const candidate = choosing ? (near.riichi ? drawn : pointed) : undefined;
  const aided = props.options.aids !== false && seat !== null && !pages.betweenHands;
  const said = CALLS[callOf(props.pending ?? near.answer ?? "")];
  const givesOrders = seat !== null && !isPast && table.phase !== "over";
  const plans = givesOrders && !pages.betweenHands && near.orders.includes(CALL_BY_ORDERS);
  const showsPlan = plans && turn.calls.length === 0 && !turn.lifted && !said;
  const missed = pages.missed && near.river.length === 0 && !isPast ? hands.at(-1) : undefined;
  const ready = table.pause && !isPast && (
    <Ready pause={table.pause} seat={seat} command={command} />
  );

  function pressCloth(event: PointerEvent): void {
    turn.lower();
    // A finger lands here by accident, and a win is too much to lose to a stray click.
    const meant = event.pointerType === "mouse" && event.button === 0 && !kindUnder(event);
    if (meant && props.actions.includes("pass") && !props.actions.includes("ron"))
      props.act("pass");
  }

  useKeys(
    {
      Escape: pages.open === null ? turn.cancel : pages.close,
      d: () => drawn && pages.open === null && turn.choose(drawn, false),
      i: toggleCorners,
      o: () => plans && pages.toggleOrders(),
      s: pages.toggleResults,
      "?": pages.toggleHelp,
    },
    (run) => run(),
  );

  return (
    <div
      ref={board}
      class="mj-board"
      data-shape={shape}
      data-two-rows={twoRows || undefined}
      data-reviewed={marks && ""}
      data-corners={corners || undefined}
      data-claiming={
        props.actions.includes("pass") || (marks && table.phase === "claims") || undefined
      }
      style={{
        "--hand-tile": `${handTile}px`,
        "--places": places,
        "--u": `${layout?.unit ?? 0}px`,
        "--middle": layout?.middle,
        "--centre-width": layout?.centre.width,
        "--centre-height": layout?.centre.height,
      }}
    >
      <Marks.Provider value={{ dora: table.dora, pointed: pointedKind }}>
        <Travel {...{ board, moves, tilesLeft }} pending={props.pending} nearSeat={near.seat}>
          <Indicators table={table} pointed={pointedKind} />
          <div
            ref={field}
            class="mj-field"
            onPointerDown={pressCloth}
            onPointerOver={(event) => inspect(kindUnder(event))}
            onPointerLeave={() => inspect(null)}
          >
            {layout && (
              <Field
                table={table}
                layout={layout}
                nearSeat={near.seat}
                nearMelds={shape === "tall"}
              />
            )}
          </div>
          <div class="mj-rack" data-owner={near.seat}>
            <Hand
              {...{ turn, twoRows, point }}
              player={near}
              marks={marks ?? []}
              waits={aided && !near.riichi ? table.waits : []}
            />
            {shape !== "tall" && <Melds melds={near.melds} kita={near.kita} />}
          </div>
        </Travel>
      </Marks.Provider>
      <div class="mj-aids">
        {aided && (
          <Waits
            waits={table.waits}
            player={near}
            candidate={candidate?.kind ?? null}
            declaring={turn.begun?.name === "riichi"}
          />
        )}
        {missed && (
          <button type="button" class="mj-note" onClick={pages.toggleResults}>
            {t("Last hand: {result}", { result: headline(missed, table.players) })}
          </button>
        )}
      </div>
      <div class="mj-calls">
        {showsPlan && (
          <button type="button" class="mj-note" onClick={pages.toggleOrders}>
            {plannedInBrief(near)}
          </button>
        )}
        {turn.discarding && turn.calls.length === 0 && !showsPlan && (
          <p class="mj-hint">
            {turn.lifted
              ? t("Tap again to discard {tile}", { tile: nameOf(turn.lifted.kind) })
              : t("Discard a tile")}
          </p>
        )}
        {marks && <Advice marks={marks} />}
        {said && <p class="mj-note">{t("You said: {call}", { call: said })}</p>}
        {pages.open === null && (ready || <Calls turn={turn} act={props.act} />)}
      </div>
      <Tools
        orders={givesOrders ? props.standingOrders : []}
        showOrders={plans ? pages.toggleOrders : null}
        given={near.orders}
        {...{ command, corners, toggleCorners }}
        showResults={pages.toggleResults}
        showHelp={pages.toggleHelp}
      />
      {pages.open === "help" && <Help orders={props.standingOrders} close={pages.close} />}
      {pages.open === "orders" && <Orders player={near} command={command} close={pages.close} />}
      {typeof pages.open === "number" && (
        <Results
          {...{ hands, pages }}
          page={pages.open}
          players={table.players}
          final={props.results}
        >
          {ready}
        </Results>
      )}
    </div>
  );
}

function kindUnder({ target }: PointerEvent): Kind | null {
  const kind = (target as Element).closest<HTMLElement>("[data-kind]")?.dataset.kind;
  return kind ? plain(kind) : null;
}
