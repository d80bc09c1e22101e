import "./board.css";
import "./sideways.css";
import { useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../../app/game";
import { seatInfoOf } from "../../../features/table/tableInfo";
import { preventButtonFocus } from "../../../ui/focus";
import { type Size, useElementSize } from "../../../ui/useElementSize";
import { useKeys } from "../../../ui/useKeys";
import { Field } from "../field/Field";
import { Indicators } from "../field/Indicators";
import { t } from "../locales";
import { type Kind, plain } from "../model/kinds";
import { resultsOf } from "../model/results";
import { afterPending, type Player, type Table, tableOf } from "../model/table";
import { OrdersSheet } from "../orders/OrdersSheet";
import { CALL_BY_ORDERS, ordersSummary, useCallByOrders } from "../orders/orders";
import { Advice } from "../review/Advice";
import { headline } from "../sheet/HandSheet";
import { Help } from "../sheet/Help";
import { Ready } from "../sheet/Ready";
import { Results } from "../sheet/Results";
import { usePages } from "../sheet/usePages";
import { useSpokenOffer } from "../speech/useSpokenOffer";
import { nameOf } from "../text/names";
import { CALLS, callOf } from "../text/words";
import { Melds } from "../tiles/Melds";
import { Marks } from "../tiles/Tile";
import { useCorners } from "../tiles/useCorners";
import { Calls } from "./Calls";
import { Hand } from "./Hand";
import { boardLayoutOf, fieldLayoutOf } from "./layout";
import { TileMotion } from "./TileMotion";
import { Toolbar } from "./Toolbar";
import { useForcedDiscard } from "./useForcedDiscard";
import { useTurn } from "./useTurn";
import { Waits } from "./Waits";

export function Board(props: BoardProps) {
  const container = useRef<HTMLDivElement>(null);
  const box = useElementSize(container);
  const known = tableOf(props.view);
  const players = known.players.map((player) =>
    player.seat === props.seat ? afterPending(player, props.pending) : player,
  );
  const near = players[props.nearSeat];
  useCallByOrders(props, known);
  useForcedDiscard(props, known);
  return (
    <div ref={container} class="mj-felt" onMouseDownCapture={preventButtonFocus}>
      {box && near && <PlayArea {...props} box={box} table={{ ...known, players }} near={near} />}
    </div>
  );
}

function PlayArea(props: BoardProps & { box: Size; table: Table; near: Player }) {
  const { table, near, seat, isPast, command, marks } = props;
  const { shape, handTile, places, twoRows } = boardLayoutOf(
    props.box,
    table.players.length,
    seat !== null && !marks,
  );
  const board = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  const fieldBox = useElementSize(field);
  const layout = fieldBox && fieldLayoutOf(fieldBox, shape);
  const hands = resultsOf(props.view);
  // Under a live clock, a sheet that hid the new hand would cost time.
  const mayLinger = !isPast && seatInfoOf(props.view, seat).bank === null;
  const pages = usePages(table, hands.length, mayLinger ? seat : null, props.showMessage);
  const turn = useTurn(props, table);
  useSpokenOffer(turn, table);
  const [corners, toggleCorners] = useCorners();
  const [pointedId, point] = useState<string | null>(null);
  const [inspected, inspect] = useState<Kind | null>(null);

  const { moves, tilesLeft } = table;
  const drawn = near.hand.find((tile) => tile.drawn);
  const pointed = turn.lifted ?? near.hand.find(({ id }) => id === pointedId);
  const pointedKind = pointed ? plain(pointed.kind) : inspected;
  // A new value would redraw every tile.
  const highlights = useMemo(
    () => ({ dora: table.dora, pointed: pointedKind }),
    [table.dora.join(), pointedKind],
  );
  // In riichi the only discard is the draw, so its waits are shown without pointing at it.
  const choosing = turn.discarding || (marks && table.phase === "turn");
  const candidate = choosing ? (near.riichi ? drawn : pointed) : undefined;
  const aided = props.options.aids !== false && seat !== null && !pages.betweenHands;
  const said = CALLS[callOf(props.pending ?? near.answer ?? "")];
  const givesOrders = seat !== null && !isPast && table.phase !== "over";
  const plans = givesOrders && !pages.betweenHands && near.orders.includes(CALL_BY_ORDERS);
  const showsPlan = plans && turn.calls.length === 0 && !turn.lifted && !said;
  const missed = pages.missed && near.river.length === 0 && !isPast ? hands.at(-1) : undefined;
  const ready = table.pause && !isPast && (
    <Ready
      pause={table.pause}
      seat={seat}
      command={(name) => {
        pages.finishReading();
        command(name);
      }}
    />
  );

  function pressTable(event: PointerEvent): void {
    turn.lower();
    // Only a mouse click passes, since touches are often accidental, and it never passes a ron.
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
      <Marks.Provider value={highlights}>
        <TileMotion {...{ board, moves, tilesLeft }} pending={props.pending} nearSeat={near.seat}>
          <Indicators table={table} pointed={pointedKind} />
          <div
            ref={field}
            class="mj-field"
            onPointerDown={pressTable}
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
        </TileMotion>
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
            {ordersSummary(near)}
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
      <Toolbar
        orders={givesOrders ? props.standingOrders : []}
        showOrders={plans ? pages.toggleOrders : null}
        given={near.orders}
        {...{ command, corners, toggleCorners }}
        showResults={pages.toggleResults}
        showHelp={pages.toggleHelp}
      />
      {pages.open === "help" && <Help orders={props.standingOrders} close={pages.close} />}
      {pages.open === "orders" && (
        <OrdersSheet player={near} command={command} close={pages.close} />
      )}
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
