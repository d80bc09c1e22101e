import { api, type Rules, type State } from "../api";
import { Form, NameField } from "../Form";
import { navigate } from "../router";
import { ShareLink } from "../ShareLink";
import { ensurePlayer, useVisit } from "../visit";
import { sendCommand } from "./Commands";

/** Lies over the board until every seat is taken. */
export function Waiting({ state, rules }: { state: State; rules: Rules }) {
  return (
    <div class="table-waiting">
      <section class="card">
        {state.seat === null ? <Join state={state} rules={rules} /> : <Invite state={state} />}
      </section>
    </div>
  );
}

function Invite({ state }: { state: State }) {
  async function giveUp(): Promise<void> {
    await sendCommand(state, state.host ? "cancel" : "leave");
    navigate("/");
  }
  const open = state.seats.filter(({ name }) => name === null).length;
  return (
    <>
      <h2>{open > 1 ? `Invite ${open} friends` : "Invite a friend"}</h2>
      <p>
        {open > 1
          ? "The same link serves them all, and the game starts when the table is full."
          : "Whoever accepts this link first takes the seat."}{" "}
        They need no account.
      </p>
      <ShareLink url={state.invite} label="Invitation link" />
      <Form button={state.host ? "Cancel the table" : "Leave the table"} quiet submit={giveUp} />
    </>
  );
}

/** Opening the link takes no seat, or a chat's preview of it would. */
function Join({ state, rules }: { state: State; rules: Rules }) {
  const visit = useVisit();
  const inviter = state.seats.find(({ name, bot }) => name !== null && bot === null);
  const open = state.seats.find(({ name }) => name === null)?.seat ?? 0;

  async function join(form: FormData): Promise<void> {
    await ensurePlayer(visit, form);
    await api("POST", `/games/${state.id}/join`);
  }

  return (
    <>
      <h2>
        {inviter ? <bdi>{inviter.name}</bdi> : "This table"} invites you to {rules.title}
      </h2>
      <p>
        {state.shuffle_seats ? "Sides are drawn by lot." : `You would play ${rules.roles[open]}.`}
      </p>
      <Form button="Take the seat" submit={join}>
        <NameField />
      </Form>
    </>
  );
}
