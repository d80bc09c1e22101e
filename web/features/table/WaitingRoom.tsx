import "./waiting-room.css";
import { api } from "../../api/client";
import type { Rules, Seat, TableState } from "../../api/types";
import { Link, navigate } from "../../app/router";
import { ensurePlayer, loginPath, useSession } from "../../app/session";
import { bidiIsolate, formatDuration, formatList } from "../../i18n/format";
import { Form, NameField } from "../../ui/Form";
import { ShareLink } from "../../ui/ShareLink";
import { BotLevel, botFrom } from "../home/BotLevel";
import { PlayerName } from "../players/PlayerName";
import { maySend, sendCommand } from "./api";
import { useNow } from "./clock/serverTime";
import { forgetContribution, joinTable } from "./join";
import type { LiveTable } from "./liveTable";
import { t } from "./locales";
import { RulesLink } from "./RulesLink";
import { openSeats, seatKeptFor } from "./seats";
import { fullLabelOf } from "./tableLabels";
import { MailNote } from "./turn/MailNote";

/** Covers the board until every seat is taken. */
export function WaitingRoom({ table }: { table: LiveTable }) {
  const { state, rules } = table;
  const { tournament } = table.info;
  const { me } = useSession();
  const kept = seatKeptFor(state, me);
  // A host who has seated only others needs the link, and not a seat.
  const open = state.host ? undefined : openSeats(state)[0];
  const offered = state.seat === null ? (kept ?? open) : undefined;
  return (
    <div class="table-waiting">
      <section class="card">
        <header>
          <h2>{offered ? invitation(state, rules, offered) : headline(state)}</h2>
          <p class="table-terms">{fullLabelOf(table)}</p>
          <RulesLink rules={rules} />
        </header>
        {offered ? <Join {...{ state, rules, offered }} /> : <Invite {...{ state, tournament }} />}
        {!me && <Link href={loginPath()}>{t("Do you have an account? Log in")}</Link>}
        {tournament ? (
          <Link href={`/tournaments/${tournament}`}>{t("Back to the tournament")}</Link>
        ) : (
          <Alternatives {...{ state, rules }} isOffered={offered !== undefined} />
        )}
        <p class="hint">
          {!tournament && <Expiry state={state} />}{" "}
          {state.seat !== null && state.slow && <MailNote />}
        </p>
      </section>
    </div>
  );
}

function headline(state: TableState): string {
  const open = openSeats(state).length;
  if (open > 0)
    return open > 1 ? t("Invite {count} friends", { count: open }) : t("Invite a friend");
  const awaited = state.seats.flatMap(({ invited }) => (invited ? bidiIsolate(invited.name) : []));
  return t("Waiting for {names}", { names: formatList(awaited) });
}

function invitation(state: TableState, { title }: Rules, offered: Seat) {
  if (state.host || (!state.made_by && offered.invited)) return t("Your table is ready");
  if (!state.made_by) return t("This table invites you to {game}", { game: title });
  const parts = { name: <PlayerName player={state.made_by} />, game: title };
  return offered.invited
    ? t.rich("{name} challenges you to {game}", parts)
    : t.rich("{name} invites you to {game}", parts);
}

function Invite({ state, tournament }: { state: TableState; tournament: string | null }) {
  const { guests } = useSession();
  if (tournament)
    return <p>{t("The game starts when all have sat down. Whoever stays away forfeits.")}</p>;
  const open = openSeats(state).length;
  if (open === 0) {
    return (
      <p>
        {state.seat === null && !state.host
          ? t("No seat is open, but you can stay and watch.")
          : t(
              "They find the invitation on their front page, and the game starts when they accept.",
            )}
      </p>
    );
  }
  return (
    <>
      <p>
        {open > 1
          ? t("The same link serves them all, and the game starts when the table is full.")
          : t("Whoever accepts this link first takes the seat.")}{" "}
        {guests && t("They need no account.")}
      </p>
      <ShareLink url={state.invite} label={t("Invitation link")} />
    </>
  );
}

/** Taking a seat needs a click, or a chat program's preview of the link would take it. */
function Join({ state, rules, offered }: { state: TableState; rules: Rules; offered: Seat }) {
  const session = useSession();
  const challenged = offered.invited !== null && !state.host && state.made_by !== null;

  async function join(form: FormData): Promise<void> {
    await ensurePlayer(session, form);
    await joinTable(state);
  }
  return (
    <>
      <p>
        {state.shuffle_seats
          ? t("Sides are drawn by lot.")
          : t("You would play {role}.", { role: rules.roles[offered.seat] ?? "" })}{" "}
        {offered.invited === null && t("Until you sit down, you are watching.")}
      </p>
      <Form button={challenged ? t("Accept") : t("Take the seat")} submit={join}>
        <NameField />
      </Form>
      {challenged && <Form button={t("Decline")} quiet submit={() => giveUp(state, "decline")} />}
    </>
  );
}

interface AlternativesProps {
  state: TableState;
  rules: Rules;
  /** Whether the card already offers the viewer a seat. */
  isOffered: boolean;
}

/** The buttons to stop waiting: fill the seats with bots, sit down, leave, or cancel the table. */
function Alternatives({ state, rules, isOffered }: AlternativesProps) {
  const empty = state.seats.filter(({ name }) => name === null).length;
  const mayCancel = maySend(state, "cancel");
  if (state.seat === null && !mayCancel) return null;
  async function fill(form: FormData): Promise<void> {
    const body = { bot: botFrom(form, "level") };
    await api("POST", "/games/{id}/bots", { path: { id: state.id }, body });
  }
  return (
    <div class="table-alternatives">
      {state.seat !== null && (
        <Form button={empty > 1 ? t("Fill with bots") : t("Seat a bot")} quiet submit={fill}>
          <BotLevel name="level" rules={rules} seats={state.seats.length} />
        </Form>
      )}
      {state.seat === null && !isOffered && openSeats(state)[0] && (
        <Form
          button={t("Take the seat")}
          quiet
          submit={async () => void (await joinTable(state))}
        />
      )}
      <Form
        button={mayCancel ? t("Cancel the table") : t("Leave the table")}
        quiet
        submit={() => giveUp(state, mayCancel ? "cancel" : "leave")}
      />
    </div>
  );
}

async function giveUp(state: TableState, command: string): Promise<void> {
  await sendCommand(state, command);
  forgetContribution(state.id);
  navigate("/");
}

function Expiry({ state: { expires_at } }: { state: TableState }) {
  const now = useNow(60_000);
  if (expires_at === undefined) return null;
  return (
    <>
      {t("Unless it starts, this table expires in {time}.", {
        time: formatDuration(expires_at - now),
      })}
    </>
  );
}
