import { useRef, useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import type { Rules, Schemas } from "../../api/types";
import { useSession } from "../../app/session";
import { bidiIsolate, formatSigned } from "../../i18n/format";
import { DialogButton } from "../../ui/Dialog";
import { Choice, Form, fieldLines, fieldText } from "../../ui/Form";
import { ShareLink } from "../../ui/ShareLink";
import { BotLevel, botFrom } from "../home/OpponentField";
import { t } from "./locales";
import { EntrantLink } from "./Standings";
import { type Entrant, type Event, entrantName, typedNumber } from "./tournament";

interface EntrantProps {
  event: Event;
  entrant: Entrant;
}

export function Entrants({ event }: { event: Event }) {
  const { tournament, own, mayManage, nameOf, path, after } = event;
  const { me } = useSession();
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
      {mayManage && <AddEntrants event={event} />}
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
        {mayManage && me && own?.withdrawn !== false && (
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

function AddEntrants({ event: { rules, path, after } }: { event: Event }) {
  const box = useRef<HTMLElement>(null);
  /** The lines that are refused stay in the field, so that nothing has to be typed again. */
  async function add(form: FormData): Promise<void> {
    const refused: string[] = [];
    const reasons: string[] = [];
    async function addEach(): Promise<void> {
      for (const body of entrantsFrom(form)) {
        await api("POST", "/tournaments/{id}/entrants", { path, body }).catch((error) => {
          refused.push(body.name ?? body.account ?? "");
          reasons.push(errorMessage(error));
        });
      }
    }
    await after(addEach());
    const field = box.current?.querySelector("textarea");
    if (field) field.value = refused.join("\n");
    if (reasons.length > 0) throw new Error([...new Set(reasons)].join(" "));
  }
  return (
    <section class="card" ref={box}>
      <Form button={t("Add")} submit={add}>
        <NewEntrantFields rules={rules} several />
      </Form>
    </section>
  );
}

function NewEntrantFields({ rules, several }: { rules: Rules; several?: boolean }) {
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
        {kind === "bot" && <BotLevel name="level" bots={rules.bots} />}
      </Choice>
      {kind !== "bot" && (
        <label class="field" for={several ? "entrant-names" : "entrant-name"}>
          {several ? t("Names, one on each line") : t("Name")}
          {several ? (
            <textarea id="entrant-names" name="names" rows={3} required />
          ) : (
            <input id="entrant-name" name="names" required autocomplete="off" />
          )}
        </label>
      )}
    </>
  );
}

function entrantsFrom(form: FormData): Schemas["NewEntrant"][] {
  const kind = fieldText(form, "kind");
  if (kind === "bot") return [{ bot: botFrom(form, "level") }];
  return fieldLines(form, "names").map((name) => ({ [kind]: name }));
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
        body: entrantsFrom(form)[0] ?? {},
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
                <NewEntrantFields rules={rules} />
              </Form>
            )}
          </DialogButton>
        </>
      )}
      {mayWithdraw && (
        <DialogButton label={t("Withdraw [from a tournament]")}>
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
}: {
  label: string;
  name: string;
  entrants: readonly Entrant[];
}) {
  const sorted = [...entrants].sort((one, other) => one.name.localeCompare(other.name));
  return (
    <label class="field">
      {label}
      <select name={name} required>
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
