import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n/locales";
import { useKeys } from "../../ui/useKeys";
import { useKeptFocus } from "./focus";
import { KeysDialog } from "./KeysDialog";
import type { LiveTable } from "./liveTable";
import { MoveList } from "./MoveList";
import { News } from "./NoticeBanner";
import { Panel } from "./panel/Panel";
import { useShuffleCheck } from "./panel/useShuffleCheck";
import { usePage } from "./panel/useTab";
import { ReplayBar } from "./replay/ReplayBar";
import { useReplay } from "./replay/replay";
import { SeatPanel } from "./SeatPanel";
import { SeatLabelContext, useRatings } from "./seatLabels";
import { shortcutsAt } from "./shortcuts";
import { EndStatus } from "./status/EndStatus";
import { PlayStatus } from "./status/PlayStatus";
import { StatusBar } from "./status/StatusBar";
import { whyIdle } from "./status/statusLine";
import { termsOf } from "./tableLabels";
import { Announcer } from "./text/Announcer";
import { TextPlay } from "./text/TextPlay";
import { useAlerts } from "./turn/alerts";
import { useDraft } from "./turn/draft";
import { confirmsAt, useSettings } from "./turn/settings";
import { useSounds } from "./turn/sounds";
import { useUnattended } from "./turn/unattended";
import { Waiting } from "./WaitingRoom";

interface TableProps {
  sitting: LiveTable;
  send(action: string): void;
  saying: string | null;
}

export function Table({ sitting, send, saying }: TableProps) {
  const { stream, state, rules, game, info, command, showMessage } = sitting;
  const { status } = state;
  const [turns, setTurns] = useState(0);
  const [page, show] = usePage(state);
  const [wantsZen, setZen] = useState(false);
  const zen = wantsZen && page === "Moves";
  const [keysShown, showKeys] = useState(false);
  const main = useRef<HTMLElement>(null);
  useKeptFocus(main);
  const replay = useReplay(sitting, turns);
  const settings = useSettings();
  const [unattended, noteMove] = useUnattended(sitting);
  const careful = confirmsAt(settings, state.clock);
  const draft = useDraft(sitting, careful, (action) => {
    noteMove();
    send(action);
  });
  const ratings = useRatings(state, stream.connections);
  const check = useShuffleCheck(state, stream.connections);
  useAlerts(sitting, settings);
  useSounds(sitting, replay.at);

  // Until the game begins there is no view from which a board could show the players.
  const seating = game.seating === "within" && status === "waiting" ? "around" : game.seating;
  const across = seating === "across";
  const unseated = (replay.eyes ?? state.seat ?? "all") === "all";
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

  const { view, nearSeat, isPast } = replay;
  const farSeats = state.seats.filter(({ seat }) => !across || seat !== nearSeat);
  const pending = isPast ? null : (stream.pending?.action ?? draft.action);
  const toAct = status === "playing" ? game.toAct(stream.view) : [];
  const terms = termsOf(sitting).join(" · ");
  const idleWhy = draft.action ? t("Confirm your move, or cancel it.") : whyIdle(sitting, isPast);
  const explainCannotAct = () => showMessage(idleWhy);
  const actions = pending === null && !isPast ? (state.prompt?.actions ?? []) : [];
  const company = {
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
    <SeatLabelContext.Provider value={company}>
      <main
        ref={main}
        data-zen={zen || undefined}
        class="table"
        data-status={status}
        data-link={stream.link}
        data-seating={seating}
        data-page={page}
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
              seat={replay.seat}
              actions={actions}
              act={draft.actOnBoard}
              explainCannotAct={explainCannotAct}
            />
          </div>
          {status === "waiting" && <Waiting sitting={sitting} />}
          <News sitting={sitting} chatOpen={page === "Chat"} />
        </div>
        {across && <div class="table-near">{panel(nearSeat)}</div>}
        {status === "waiting" && (
          <StatusBar saying={saying} line={{ headline: t("Waiting for players"), detail: null }} />
        )}
        {status === "playing" && <PlayStatus {...{ sitting, replay, draft, careful, saying }} />}
        {status === "finished" && (
          <EndStatus {...{ sitting, replay, saying, check }} explainCheck={() => show("Table")} />
        )}
        <Panel {...{ sitting, settings, check, page, show }} showKeys={() => showKeys(true)}>
          <TextPlay {...{ sitting, replay, actions, explainCannotAct }} act={draft.act} />
        </Panel>
        <Announcer {...{ sitting, replay }} />
        <MoveList log={game.log(stream.view)} {...{ replay, game, flip }}>
          {status === "finished" && <ReplayBar replay={replay} sitting={sitting} />}
        </MoveList>
        <p class="table-lost" role="alert">
          {stream.link === "lost" && t("Connection lost. Reconnecting…")}
        </p>
        {keysShown && (
          <KeysDialog
            shortcuts={shortcutsAt(sitting, flip !== null)}
            onClose={() => showKeys(false)}
          />
        )}
      </main>
    </SeatLabelContext.Provider>
  );
}
