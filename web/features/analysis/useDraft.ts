import { useLayoutEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "../../ui/storage";
import type { Opened } from "./AnalysisPage";
import type { Content } from "./useAnalysis";

/** A study as it is being edited. */
export interface Draft {
  content: Content;
  at: number;
  /** The stored revision that it began as, or 0. */
  revision: number;
  isChanged: boolean;
}

/** Changes that are not saved are kept for this tab and address, and so survive a reload. */
export function useDraft({ content, at, study }: Opened) {
  const [key] = useState(`analysis.${location.pathname}${location.search}`);
  const [draft, setDraft] = useState<Draft>(
    () =>
      readStored("sessionStorage", key) ?? {
        content,
        at,
        revision: study?.revision ?? 0,
        isChanged: false,
      },
  );
  // An ordinary effect waits for the next frame, and a reload may come first.
  useLayoutEffect(
    () => writeStored("sessionStorage", key, draft.isChanged ? draft : null),
    [draft],
  );
  return {
    draft,
    goTo: (node: number) => setDraft((before) => ({ ...before, at: node })),
    change: (changes: Partial<Content>, node?: number) =>
      setDraft((before) => ({
        ...before,
        content: { ...before.content, ...changes },
        at: node ?? before.at,
        isChanged: true,
      })),
    markSaved(revision: number): void {
      writeStored("sessionStorage", key, null);
      setDraft((before) => ({ ...before, revision, isChanged: false }));
    },
    discard(): void {
      writeStored("sessionStorage", key, null);
      location.reload();
    },
  };
}

export type DraftEditor = ReturnType<typeof useDraft>;
