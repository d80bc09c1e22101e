import { api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { navigate } from "../../app/router";
import { ensurePlayer, useSession } from "../../app/session";
import { DialogButton } from "../../ui/Dialog";
import { Form, fieldText, NameField } from "../../ui/Form";
import { ShareLink } from "../../ui/ShareLink";
import { t } from "./locales";
import type { DraftEditor } from "./useDraft";

const LONGEST_TITLE = 100;

/** Saves a study, and shares, downloads or deletes one that is saved. */
export function StudyButtons({
  editor,
  study,
}: {
  editor: DraftEditor;
  study: Schemas["Study"] | undefined;
}) {
  const session = useSession();
  const { content, revision, isChanged } = editor.draft;
  const own = study?.author.id === session.me?.id ? study : undefined;

  async function save(form: FormData, close: () => void): Promise<void> {
    await ensurePlayer(session, form);
    const title = fieldText(form, "title");
    // The server labels the nodes itself, and a request has little room.
    const body = { ...content, title, nodes: content.nodes.map(({ label, ...node }) => node) };
    if (own && form.get("as") === "same") {
      const saved = await api("PUT", "/studies/{id}", {
        path: { id: own.id },
        body: { ...body, revision },
      });
      editor.change({ title });
      editor.markSaved(saved.revision);
      close();
    } else {
      const saved = await api("POST", "/studies", { body });
      editor.markSaved(revision);
      navigate(`/s/${saved.id}`);
    }
  }
  async function remove(id: string): Promise<void> {
    await api("DELETE", "/studies/{id}", { path: { id } });
    editor.markSaved(revision);
    navigate("/study");
  }
  const choices = [
    ["same", t("Save")],
    ["copy", t("Save a copy")],
  ] as const;
  return (
    <>
      <DialogButton
        label={study && !own ? t("Save a copy") : t("Save")}
        class={isChanged ? "button primary" : "button"}
      >
        {(close) => (
          <Form
            button={own ? { name: "as", choices, main: "same" } : t("Save")}
            submit={(form) => save(form, close)}
          >
            <NameField />
            <label class="field">
              {t("Title")}
              <input name="title" required maxLength={LONGEST_TITLE} defaultValue={content.title} />
            </label>
            <p class="hint">
              {t("Anybody who has the link can read a study. Only you can change yours.")}
            </p>
          </Form>
        )}
      </DialogButton>
      {study && (
        <DialogButton label={t("Share")}>
          {isChanged && (
            <p class="hint">{t("Your latest changes are not saved, and so not shared.")}</p>
          )}
          <ShareLink url={`${location.origin}/s/${study.id}`} label={t("Link")} />
          <a
            class="button"
            href={`/api/v1/studies/${study.id}/record`}
            download={`${study.id}.txt`}
          >
            {t("Download the record")}
          </a>
        </DialogButton>
      )}
      {study && isChanged && (
        <button type="button" class="button" onClick={editor.discard}>
          {t("Discard changes")}
        </button>
      )}
      {own && (
        <DialogButton label={t("Delete")}>
          <Form danger button={t("Delete the study")} submit={() => remove(own.id)}>
            <p>{t("The study and its link will be gone for good.")}</p>
          </Form>
        </DialogButton>
      )}
    </>
  );
}
