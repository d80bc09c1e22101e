import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, errorMessage, isTemporary } from "../../api/client";
import type { Rules, Schemas } from "../../api/types";
import { bidiIsolate, formatSigned } from "../../i18n/format";
import { DialogButton } from "../../ui/Dialog";
import { Choice, Form, fieldText } from "../../ui/Form";
import { NamesField, namesIn } from "../../ui/NamesField";
import { ShareLink } from "../../ui/ShareLink";
import { BotLevel, botFrom } from "../home/BotLevel";
import { t } from "./locales";
import { EntrantLink } from "./Standings";
import { type Entrant, type Event, entrantName, takesEntrants, typedNumber } from "./tournament";

const REASONS_SHOWN = 3;

interface EntrantProps {
  event: Event;
  entrant: Entrant;
}

export function Entrants({ event }: { event: Event }) {
  const { tournament, own, mayManage, nameOf, path, after } = event;
  const notesOn = ({ player, bot, withdrawn, replaces }: Entrant) =>
    [
      !player && t("Only a name"),
      player && !player.account && !bot && t("Guest"),
      replaces && t("Substitute for {name}", { name: bidiIsolate(nameOf(replaces)) }),
      withdrawn && t("Withdrawn"),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <>
      {mayManage &&
        (takesEntrants(tournament) ? (
          <AddEntrants event={event} />
        ) : (
          <p class="hint">{t("A knockout that has begun takes only substitutes.")}</p>
        ))}
      <section class="card">
        <h2>
          {t("Entrants")} ({tournament.entrants.filter(({ withdrawn }) => !withdrawn).length})
        </h2>
        <ul class="plain-list">
          {tournament.entrants.map((entrant) => (
            <li key={entrant.id}>
              <EntrantLink event={event} id={entrant.id} />
              <span class="hint">{notesOn(entrant)}</span>
            </li>
          ))}
        </ul>
        {mayManage && (
          <p class="hint">
            {t(
              "Open a player's card to give a penalty, to bring in a substitute or to withdraw them.",
            )}
          </p>
        )}
        {mayManage && takesEntrants(tournament) && own?.withdrawn !== false && (
          <Form
            button={t("I play too")}
            quiet
            submit={() => after(api("POST", "/tournaments/{id}/sign-up", { path }))}
          />
        )}
      </section>
      <section class="card">
        <h2>{t("The tournament's link")}</h2>
        <ShareLink url={tournament.link} label={t("The tournament's link")} />
      </section>
    </>
  );
}

function AddEntrants({ event: { tournament, rules, path, after } }: { event: Event }) {
  const [text, setText] = useState("");
  const [added, setAdded] = useState(0);
  const enter = (body: Schemas["NewEntrant"]) =>
    api("POST", "/tournaments/{id}/entrants", { path, body });

  /** The names that are not entered stay in the field, so that nothing has to be typed again. */
  async function enterEach(form: FormData, reasons: Set<string>): Promise<void> {
    const names = namesIn(text);
    const left: string[] = [];
    for (const [index, name] of names.entries()) {
      try {
        await enter(entrantFrom(form, name));
      } catch (error) {
        const reason = errorMessage(error);
        if (isTemporary(error)) {
          left.push(...names.slice(index));
          reasons.add(reason);
          break;
        }
        left.push(name);
        reasons.add(reason.includes(name) ? reason : `${bidiIsolate(name)}: ${reason}`);
      }
    }
    setText(left.join("\n"));
    setAdded(names.length - left.length);
  }
  async function add(form: FormData): Promise<void> {
    setAdded(0);
    const reasons = new Set<string>();
    await after(
      form.get("kind") === "bot"
        ? enter(entrantFrom(form, "")).then(() => setAdded(1))
        : enterEach(form, reasons),
    );
    if (reasons.size > 0) throw new Error([...reasons].slice(0, REASONS_SHOWN).join(" "));
  }
  return (
    <section class="card">
      <Form button={t("Add")} submit={add}>
        <NewEntrantFields rules={rules} seats={tournament.table.seats}>
          <NamesField text={text} rows={3} onInput={setText} />
        </NewEntrantFields>
        {added > 0 && <p role="status">{t("Entrants added: {count}.", { count: added })}</p>}
      </Form>
    </section>
  );
}

/** `children` is the field for a name, which a bot does not need. */
function NewEntrantFields({
  rules,
  seats,
  children,
}: {
  rules: Rules;
  seats: number;
  children: ComponentChildren;
}) {
  const [kind, setKind] = useState("name");
  return (
    <>
      <Choice
        legend={t("Who")}
        name="kind"
        choices={[
          ["name", t("Only a name")],
          ["account", t("An account")],
          ["bot", t("A bot")],
        ]}
        onChange={setKind}
      >
        {kind === "bot" && <BotLevel name="level" rules={rules} seats={seats} forOthers />}
      </Choice>
      {kind !== "bot" && children}
    </>
  );
}

function entrantFrom(form: FormData, name: string): Schemas["NewEntrant"] {
  const kind = fieldText(form, "kind");
  return { [kind]: kind === "bot" ? botFrom(form, "level") : name };
}

export function EntrantButtons({ event, entrant }: EntrantProps) {
  const { tournament, rules, own, mayManage, after } = event;
  const path = { ...event.path, entrant: entrant.id };
  const mayWithdraw =
    !entrant.withdrawn && (mayManage || (own?.id === entrant.id && !tournament.finished_at));
  const substitute = (form: FormData) =>
    after(
      api("POST", "/tournaments/{id}/entrants/{entrant}/substitute", {
        path,
        body: entrantFrom(form, fieldText(form, "name")),
      }),
    );
  function penalise(form: FormData): Promise<void> {
    const points = typedNumber(fieldText(form, "points"));
    if (!Number.isFinite(points)) throw new Error(t("The points are not a number."));
    return after(
      api("POST", "/tournaments/{id}/penalties", {
        path,
        body: { entrant: entrant.id, points, reason: fieldText(form, "reason") },
      }),
    );
  }
  return (
    <div class="button-row">
      {mayManage && (
        <>
          <DialogButton label={t("Penalty")}>
            {(close) => (
              <Form button={t("Give the penalty")} submit={(form) => penalise(form).then(close)}>
                <label class="field">
                  {t("Points to take off")}
                  <input name="points" inputMode="decimal" required autocomplete="off" />
                </label>
                <label class="field">
                  {t("Reason")}
                  <input name="reason" required maxLength={200} />
                </label>
              </Form>
            )}
          </DialogButton>
          <DialogButton label={t("Substitute")}>
            {(close) => (
              <Form
                button={t("Bring in the substitute")}
                submit={(form) => substitute(form).then(close)}
              >
                <p class="hint">
                  {t(
                    "The substitute takes this player's seat from now on. Earlier results stay with whoever played them.",
                  )}
                </p>
                <NewEntrantFields rules={rules} seats={event.tournament.table.seats}>
                  <label class="field">
                    {t("Name")}
                    <input name="name" required autocomplete="off" />
                  </label>
                </NewEntrantFields>
              </Form>
            )}
          </DialogButton>
        </>
      )}
      {mayWithdraw && (
        <DialogButton label={t("Withdraw [from a tournament]")}>
          <p>
            <bdi>{entrantName(entrant)}</bdi>
          </p>
          <Form
            button={t("Withdraw from further rounds")}
            danger
            submit={() => after(api("DELETE", "/tournaments/{id}/entrants/{entrant}", { path }))}
          />
        </DialogButton>
      )}
    </div>
  );
}

export function Penalties({
  event: { tournament, mayManage, path, after },
  entrant,
}: EntrantProps) {
  const given = tournament.penalties.filter((penalty) => penalty.entrant === entrant.id);
  if (given.length === 0) return null;
  return (
    <ul class="plain-list">
      {given.map(({ id, points, reason }) => (
        <li key={id}>
          <span>
            <strong>{formatSigned(-points, 2)}</strong> <bdi>{reason}</bdi>
          </span>
          {mayManage && (
            <Form
              button={t("Lift")}
              quiet
              submit={() =>
                after(
                  api("DELETE", "/tournaments/{id}/penalties/{penalty}", {
                    path: { ...path, penalty: id },
                  }),
                )
              }
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function EntrantSelect({
  label,
  name,
  entrants,
  initial,
}: {
  label: string;
  name: string;
  entrants: readonly Entrant[];
  initial?: number | undefined;
}) {
  const [chosen, setChosen] = useState(`${initial ?? ""}`);
  const sorted = [...entrants].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <label class="field">
      {label}
      <select
        name={name}
        required
        value={chosen}
        onChange={({ currentTarget }) => setChosen(currentTarget.value)}
      >
        <option value="">…</option>
        {sorted.map((entrant) => (
          <option key={entrant.id} value={entrant.id} translate={false}>
            {entrantName(entrant)}
          </option>
        ))}
      </select>
    </label>
  );
}
