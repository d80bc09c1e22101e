import { api, type Rules, type Seat, type State } from "../api";
import { forgetPledge, joinTable } from "../deal";
import { Form, NameField } from "../Form";
import { BotLevel, botFrom } from "../home/Opponent";
import { navigate } from "../router";
import { ShareLink } from "../ShareLink";
import { useNow } from "../time";
import { ensurePlayer, useVisit } from "../visit";
import { duration, isolated, listed } from "../words";
import { type Sitting, sendCommand } from "./sitting";
import { fullTermsOf, isSlow } from "./terms";
import { MailNote } from "./turn/MailNote";

/** Lies over the board until every seat is taken. */
export function Waiting({ sitting }: { sitting: Sitting }) {
  const { state, rules } = sitting;
  const { me } = useVisit();
  const kept = state.seats.find(({ invited }) => invited !== null && invited.id === me?.id);
  const offered = state.seat === null ? (kept ?? openSeats(state)[0]) : undefined;
  const belongs = state.seat !== null || state.host;
  return (
    <div class="table-waiting">
      <section class="card">
        <header>
          <h2>{offered ? invitation(state, rules, offered) : headline(state)}</h2>
          <p class="table-terms">{fullTermsOf(sitting)}</p>
        </header>
        {offered ? <Join {...{ state, rules, offered }} /> : <Invite state={state} />}
        {belongs && <Alternatives state={state} rules={rules} />}
        <p class="hint">
          <Expiry state={state} /> {state.seat !== null && isSlow(state.clock) && <MailNote />}
        </p>
      </section>
    </div>
  );
}

/** The seats that anybody may take. */
function openSeats({ seats }: State): Seat[] {
  return seats.filter(({ name, invited }) => name === null && invited === null);
}

function headline(state: State): string {
  const open = openSeats(state).length;
  if (open > 0) return open > 1 ? `Invite ${open} friends` : "Invite a friend";
  const awaited = state.seats.flatMap(({ invited }) => (invited ? isolated(invited.name) : []));
  return `Waiting for ${listed(awaited)}`;
}

function invitation(state: State, { title }: Rules, offered: Seat): string {
  if (state.host) return "Your table is ready";
  const inviter = state.seats.find(({ name, bot }) => name !== null && bot === null)?.name;
  const verb = offered.invited ? "challenges" : "invites";
  return `${inviter ?? "This table"} ${verb} you to ${title}`;
}

function Invite({ state }: { state: State }) {
  const open = openSeats(state).length;
  if (open === 0) {
    return (
      <p>
        {state.seat === null
          ? "No seat is open, but you can stay and watch."
          : "They find the invitation on their front page, and the game starts when they accept."}
      </p>
    );
  }
  return (
    <>
      <p>
        {open > 1
          ? "The same link serves them all, and the game starts when the table is full."
          : "Whoever accepts this link first takes the seat."}
        {useVisit().guests && " They need no account."}
      </p>
      <ShareLink url={state.invite} label="Invitation link" />
    </>
  );
}

/** Opening the link takes no seat, or a chat's preview of it would. */
function Join({ state, rules, offered }: { state: State; rules: Rules; offered: Seat }) {
  const visit = useVisit();
  const challenged = offered.invited !== null && !state.host;

  async function join(form: FormData): Promise<void> {
    await ensurePlayer(visit, form);
    await joinTable(state);
  }
  return (
    <>
      <p>
        {state.shuffle_seats
          ? "Sides are drawn by lot."
          : `You would play ${rules.roles[offered.seat]}.`}
        {offered.invited === null && " Until you sit down, you are watching."}
      </p>
      <Form button={challenged ? "Accept" : "Take the seat"} submit={join}>
        <NameField />
      </Form>
      {challenged && <Form button="Decline" quiet submit={() => giveUp(state, "decline")} />}
    </>
  );
}

/** For those who will wait no longer. */
function Alternatives({ state, rules }: { state: State; rules: Rules }) {
  const empty = state.seats.filter(({ name }) => name === null).length;
  async function fill(form: FormData): Promise<void> {
    await api("POST", `/games/${state.id}/bots`, { bot: botFrom(form, "level") });
  }
  return (
    <div class="table-alternatives">
      {state.seat !== null && (
        <Form button={empty > 1 ? "Fill with bots" : "Seat a bot"} quiet submit={fill}>
          <BotLevel name="level" bots={rules.bots} />
        </Form>
      )}
      <Form
        button={state.host ? "Cancel the table" : "Leave the table"}
        quiet
        submit={() => giveUp(state, state.host ? "cancel" : "leave")}
      />
    </div>
  );
}

async function giveUp(state: State, command: string): Promise<void> {
  await sendCommand(state, command);
  forgetPledge(state.id);
  navigate("/");
}

function Expiry({ state: { expires_at } }: { state: State }) {
  const now = useNow(60_000);
  if (expires_at === undefined) return null;
  return <>Unless it starts, this table expires in {duration(expires_at - now)}.</>;
}
