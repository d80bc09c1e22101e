import { useRef, useState } from "preact/hooks";
import { useKeys } from "../../ui/useKeys";
import { useFocusRecovery } from "./focus";
import { KeysDialog } from "./KeysDialog";
import type { LiveTable } from "./liveTable";
import { t } from "./locales";
import { MoveList } from "./MoveList";
import { NoticeBanner } from "./NoticeBanner";
import { Panel } from "./panel/Panel";
import { useShuffleCheck } from "./panel/useShuffleCheck";
import { useTab } from "./panel/useTab";
import { PlanDialog } from "./plan/PlanDialog";
import { usePlan } from "./plan/plan";
import { SketchStatus } from "./plan/SketchStatus";
import { ReplayBar } from "./replay/ReplayBar";
import { useReplay } from "./replay/replay";
import { SeatPanel } from "./SeatPanel";
import { SeatLabelContext, useRatings } from "./seatLabels";
import { shortcutsAt } from "./shortcuts";
import { EndStatus } from "./status/EndStatus";
import { PlayStatus } from "./status/PlayStatus";
import { StatusBar } from "./status/StatusBar";
import { cannotActReason } from "./status/statusLine";
import { labelsOf } from "./tableLabels";
import { Announcer } from "./text/Announcer";
import { TextPlay } from "./text/TextPlay";
import { useAlerts } from "./turn/alerts";
import { useDraft } from "./turn/draft";
import { shouldConfirmMoves, useSettings } from "./turn/settings";
import { useSounds } from "./turn/sounds";
import { useUnattended } from "./turn/unattended";
import { WaitingRoom } from "./WaitingRoom";

interface TableProps {
  table: LiveTable;
  send(action: string): void;
  flashMessage: string | null;
}

export function Table({ table, send, flashMessage }: TableProps) {
  const { stream, state, rules, game, info, command, showMessage } = table;
  const { status } = state;
  const [turns, setTurns] = useState(0);
  const [tab, show] = useTab(state);
  const [wantsZen, setZen] = useState(false);
  const zen = wantsZen && tab === "Moves";
  const [keysShown, showKeys] = useState(false);
  const main = useRef<HTMLElement>(null);
  useFocusRecovery(main);
  const settings = useSettings();
  const replay = useReplay(table, turns, settings.turnsBoard);
  const plan = usePlan(table);
  const { sketch } = plan;
  const [unattended, noteMove] = useUnattended(table);
  const confirmsMoves = shouldConfirmMoves(settings, state.clock);
  const draft = useDraft(table, confirmsMoves, (action) => {
    noteMove();
    send(action);
  });
  const ratings = useRatings(state, stream.connections);
  const check = useShuffleCheck(state, stream.connections);
  useAlerts(table, settings);
  useSounds(table, replay.at);

  // Until the game begins there is no view from which a board could show the players.
  const seating = game.seating === "within" && status === "waiting" ? "around" : game.seating;
  const across = seating === "across";
  const unseated = (replay.viewpoint ?? state.seat ?? "all") === "all";
  const flip = across || (seating === "within" && unseated) ? () => setTurns(turns + 1) : null;
  function toggleZen(): void {
    showMessage(zen ? null : t("Press Z to see everything again."));
    setZen(!zen);
    show("Moves");
  }
  function type(): void {
    show("Text");
    main.current?.querySelector<HTMLElement>(".text-play input")?.focus();
  }
  useKeys(
    { z: toggleZen, "?": () => showKeys(true), ...(flip && { f: flip }) },
    (run) => run(),
    "last",
  );

  const { nearSeat, isPast } = replay;
  const view = sketch?.scene.view ?? replay.view;
  const farSeats = state.seats.filter(({ seat }) => !across || seat !== nearSeat);
  const pending = isPast ? null : (stream.pending?.action ?? draft.action);
  const toAct = status === "playing" ? game.toAct(stream.view) : [];
  const terms = labelsOf(table).join(" · ");
  const idleReason = draft.action
    ? t("Confirm your move, or cancel it.")
    : cannotActReason(table, isPast);
  const explainCannotAct = () => showMessage(idleReason);
  const actions =
    sketch?.scene.actions ?? (pending === null && !isPast ? (state.prompt?.actions ?? []) : []);
  const context = {
    state,
    ratings,
    roles: rules.roleTags,
    view: status === "finished" ? view : stream.view,
    pausedAt: info.pausedAt,
  };

  const panel = (seat: number) => (
    <SeatPanel key={seat} {...{ seat, state, rules, game, view }} active={toAct.includes(seat)} />
  );

  return (
    <SeatLabelContext.Provider value={context}>
      <main
        ref={main}
        data-zen={zen || undefined}
        data-past={isPast || undefined}
        data-sketching={sketch ? true : undefined}
        class="table"
        data-status={status}
        data-link={stream.link}
        data-seating={seating}
        data-page={tab}
      >
        <h1 class="table-title">
          {rules.title}
          <span class="hint" title={terms}>
            {terms}
          </span>
        </h1>
        <button type="button" class="button table-skip" onClick={type}>
          {t("Skip to typing moves")}
        </button>
        {seating !== "within" && (
          <div class="table-far">{farSeats.map(({ seat }) => panel(seat))}</div>
        )}
        <div class="table-stage" aria-busy={replay.loading}>
          <h2 class="unseen">{t("The board")}</h2>
          <div class="table-board" inert={status === "waiting"}>
            <game.Board
              {...{ view, isPast, nearSeat, pending, unattended, command, showMessage }}
              results={isPast ? null : (state.results ?? null)}
              standingOrders={status === "finished" ? [] : rules.standing_orders}
              options={state.options}
              isCorrespondence={Boolean(state.clock?.days)}
              seat={sketch ? sketch.mover : replay.seat}
              actions={actions}
              act={sketch?.act ?? draft.actOnBoard}
              explainCannotAct={explainCannotAct}
            />
          </div>
          {status === "waiting" && <WaitingRoom table={table} />}
          <NoticeBanner table={table} chatOpen={tab === "Chat"} />
        </div>
        {across && <div class="table-near">{panel(nearSeat)}</div>}
        {status === "waiting" && (
          <StatusBar
            flashMessage={flashMessage}
            line={{ headline: t("Waiting for players"), detail: null }}
          />
        )}
        {status === "playing" && !sketch && (
          <PlayStatus {...{ table, replay, draft, confirmsMoves, plan, flashMessage }} />
        )}
        {sketch && <SketchStatus {...{ table, sketch, flashMessage }} />}
        {plan.isListShown && <PlanDialog plan={plan} />}
        {status === "finished" && (
          <EndStatus
            {...{ table, replay, flashMessage, check }}
            explainCheck={() => show("Table")}
          />
        )}
        <Panel {...{ table, settings, check, tab, show }} showKeys={() => showKeys(true)}>
          <TextPlay
            {...{ table, actions, explainCannotAct }}
            replay={{ ...replay, view }}
            act={sketch?.act ?? draft.act}
          />
        </Panel>
        <Announcer {...{ table, replay }} />
        <MoveList log={game.log(stream.view)} {...{ replay, game, flip }}>
          {status === "finished" && <ReplayBar replay={replay} table={table} />}
        </MoveList>
        <p class="table-lost" role="alert">
          {stream.link === "lost" && t("Connection lost. Reconnecting…")}
        </p>
        {keysShown && (
          <KeysDialog
            shortcuts={shortcutsAt(table, flip !== null)}
            onClose={() => showKeys(false)}
          />
        )}
      </main>
    </SeatLabelContext.Provider>
  );
}
