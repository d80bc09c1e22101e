import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameModule } from "../../app/game";
import { shortLabel } from "./ActionLabel";
import { t } from "./locales";
import { asMainLine, isOnMainLine, START, type TreeAt, withoutCurrent } from "./tree";
import type { DraftEditor } from "./useDraft";

const LONGEST_COMMENT = 2000;

/** The main line with its variations and comments, and the means to edit the current move. */
export function MoveTree({
  game,
  editor: { draft, goTo, change },
}: {
  game: GameModule;
  editor: DraftEditor;
}) {
  const { content, at } = draft;
  const tree = content.nodes;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [at]);

  const children = new Map<number, number[]>();
  for (const [index, { parent }] of tree.entries())
    children.set(parent, [...(children.get(parent) ?? []), index]);

  function line(first: number | undefined): VNode[] {
    const parts: VNode[] = [];
    let beginsLine = true;
    for (let next = first; next !== undefined; next = children.get(next)?.[0]) {
      const index = next;
      const { parent = START, action = "", label = action, comment } = tree[index] ?? {};
      const [main, ...others] = children.get(parent) ?? [];
      const variations = main === index ? others : [];
      parts.push(
        <button
          key={index}
          type="button"
          aria-current={index === at || undefined}
          tabIndex={index === Math.max(at, 0) ? 0 : -1}
          translate={false}
          onClick={() => goTo(index)}
        >
          {shortLabel(game, label, beginsLine)}
        </button>,
        ...(comment
          ? [
              <bdi key={`${index} comment`} class="analysis-comment">
                {comment}
              </bdi>,
            ]
          : []),
        ...variations.map((other) => (
          <div key={`${other} line`} class="analysis-variation">
            {line(other)}
          </div>
        )),
      );
      beginsLine = Boolean(comment) || variations.length > 0;
    }
    return parts;
  }

  function setComment(comment: string): void {
    change(
      at === START
        ? { comment }
        : { nodes: tree.map((node, index) => (index === at ? { ...node, comment } : node)) },
    );
  }
  const edit = (how: (before: TreeAt) => TreeAt) => () => {
    const after = how({ tree, at });
    change({ nodes: [...after.tree] }, after.at);
  };
  return (
    <section class="study-card" aria-label={t("Moves")}>
      <div ref={list} class="analysis-tree">
        {content.comment && <bdi class="analysis-comment">{content.comment}</bdi>}
        {tree.length === 0 ? (
          <p class="hint">{t("Move for any side. A move that differs begins a variation.")}</p>
        ) : (
          line(children.get(START)?.[0])
        )}
      </div>
      <label class="field">
        <span class="unseen">{t("A comment on this position")}</span>
        <textarea
          rows={1}
          maxLength={LONGEST_COMMENT}
          placeholder={t("A comment on this position")}
          value={at === START ? content.comment : (tree[at]?.comment ?? "")}
          onInput={(event) => setComment(event.currentTarget.value)}
        />
      </label>
      {at !== START && (
        <div class="button-row">
          <button type="button" class="button" onClick={edit(withoutCurrent)}>
            {t("Delete from here")}
          </button>
          {!isOnMainLine({ tree, at }) && (
            <button type="button" class="button" onClick={edit(asMainLine)}>
              {t("Make the main line")}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
