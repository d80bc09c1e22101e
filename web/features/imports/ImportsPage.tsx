import { useEffect, useRef } from "preact/hooks";
import { Link, linkTo, navigate, useTitle } from "../../app/router";
import { ensurePlayer, useSession } from "../../app/session";
import { Form, NameField } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { OwnNames } from "../study/OwnNames";
import { addUploads, type Batch, startUploads, stopUploads, useBatch } from "./batch";
import { DropZone, UPLOAD_ICON } from "./DropZone";
import { type Upload, uploadOf, uploadsInFolder } from "./files";
import { ImportedGames } from "./ImportedGames";
import { ImportProgress } from "./ImportProgress";
import { t } from "./locales";

/** During an import, the list is fetched again after each so many games. */
const GAMES_PER_REFRESH = 25;

export function ImportsPage() {
  const { me, guests } = useSession();
  const batch = useBatch();
  const { phase, imported } = batch;
  useTitle(t("Import"));
  useEffect(() => {
    if (me && phase === "held") startUploads();
  }, [me, batch]);
  useSingleGame(batch);

  return (
    <main class="sheet imports">
      <h1>{t("Bring your games")}</h1>
      <DropZone />
      <div class="import-sources">
        {!me && !guests && (
          <section class="card">
            <p>{t("This club takes no guests. Log in to import games.")}</p>
            <Link href="/account?next=/imports" class="button primary">
              {t("Log in to import")}
            </Link>
          </section>
        )}
        {!me && guests && phase === "held" && <GuestPrompt files={batch.files} />}
        {phase !== "held" && batch.files + batch.failures.length > 0 && (
          <ImportProgress batch={batch} />
        )}
        {(me || guests) && <FileSources />}
      </div>
      {me && (
        <OwnNames key={`names ${me.id}`} version={phase === "running" ? 0 : -1 - batch.done}>
          <Link href="/study/insights" class="button primary">
            {t("See your insights")}
          </Link>
        </OwnNames>
      )}
      <ImportedGames
        key={me?.id}
        version={phase === "running" ? Math.floor(imported / GAMES_PER_REFRESH) : -1 - batch.done}
      />
    </main>
  );
}

/** Opens the replay if an import of exactly one game finishes while this screen is shown. */
function useSingleGame({ phase, files, imported, skipped, failures, latest }: Batch): void {
  const watched = useRef(phase === "held" || phase === "running");
  useEffect(() => {
    const single = files === 1 && imported + skipped === 1 && failures.length === 0;
    if (watched.current && phase === "done" && single && latest) navigate(latest);
    watched.current = phase === "held" || phase === "running";
  }, [phase]);
}

function GuestPrompt({ files }: { files: number }) {
  const session = useSession();
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector("input")?.focus(), []);
  return (
    <section ref={card} class="card">
      <div class="card-head">
        <h2>
          {t("{count, plural, one {{count} file to import} other {{count} files to import}}", {
            count: files,
          })}
        </h2>
        <button type="button" class="button" onClick={stopUploads}>
          {t("Cancel")}
        </button>
      </div>
      <Form button={t("Import as a guest")} submit={(form) => ensurePlayer(session, form)}>
        <NameField />
      </Form>
      <p class="hint">
        {t.rich(
          "A guest's list is known only to this browser. <link>Log in</link> to keep it anywhere.",
          { link: linkTo("/account?next=/imports") },
        )}
      </p>
    </section>
  );
}

function FileSources() {
  async function paste(form: FormData): Promise<void> {
    const text = `${form.get("text")}`;
    addUploads([{ name: t("Pasted text"), read: async () => new Blob([text]) }]);
  }
  return (
    <section class="card" aria-label={t("Import")}>
      <div class="drop-zone">
        <Icon path={UPLOAD_ICON} />
        <strong>{t("Drop files, folders or zip archives here")}</strong>
        <div>
          <Picker label={t("Choose files")} read={(files) => files.map(uploadOf)} />
          <Picker label={t("Choose a folder")} read={uploadsInFolder} folder />
        </div>
      </div>
      <p class="hint">
        {t(
          "Logs from Mahjong Soul, Tenhou, Mortal, Majiang and mjai programs, JCloisterZone saves, turn lists, written Tri-D games and Parlor's own records. Imported games are unrated.",
        )}{" "}
        {t(
          "Files may be zipped. Paste a Tenhou or Mahjong Soul link to learn how to get its file.",
        )}
      </p>
      <Form button={t("Import the text")} submit={paste} quiet>
        <label class="field">
          {t("Or paste a game")}
          <textarea
            name="text"
            rows={3}
            required
            spellcheck={false}
            placeholder="1. b4N b5N 2. …"
          />
        </label>
      </Form>
    </section>
  );
}

function Picker(props: { label: string; folder?: boolean; read(files: File[]): Upload[] }) {
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    addUploads(props.read(Array.from(input.files ?? [])));
    // Otherwise choosing the same file again would fire no event.
    input.value = "";
  }
  return (
    <label class={props.folder ? "button drop-folder" : "button primary"}>
      {props.label}
      <input
        type="file"
        class="unseen"
        multiple
        {...(props.folder && { webkitdirectory: true })}
        onChange={take}
      />
    </label>
  );
}
