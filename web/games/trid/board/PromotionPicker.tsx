import "./picker.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTemporaryFocus } from "../../../ui/focus";
import { PieceIcon } from "../icons/PieceIcon";
import { t } from "../locales";
import { type Action, isChoice } from "../model/action";
import { KIND_NAMES } from "../model/names";
import { KINDS } from "../model/piece";
import type { BoardState } from "./useBoard";

/** In pixels. */
const GAP = 8;

/** Asks what a pawn becomes. `action` is any one of the promotions on offer. */
export function PromotionPicker({ state, action }: { state: BoardState; action: Action }) {
  const dialog = useRef<HTMLDivElement>(null);
  const forced = isChoice(action);

  useTemporaryFocus(() => dialog.current?.querySelector("button"));

  useLayoutEffect(() => {
    if (dialog.current) placeDialog(dialog.current, action);
  });

  return (
    <>
      {!forced && <div class="trid-scrim" aria-hidden="true" onClick={state.cancel} />}
      <div
        ref={dialog}
        class="trid-picker"
        role="dialog"
        aria-label={t("Promotion")}
        onKeyDown={moveFocus}
      >
        <p>
          {forced
            ? t("Your pawn on {square} becomes", { square: action.to })
            : t("Your pawn becomes")}
        </p>
        {KINDS.map((kind) => {
          const promotion = state.promotions.find(({ promotion }) => promotion === kind);
          return (
            promotion && (
              <button key={kind} type="button" onClick={() => state.promote(promotion)}>
                <PieceIcon kind={kind} colour={state.display.position.turn} />
                {KIND_NAMES[kind]}
              </button>
            )
          );
        })}
        {!forced && (
          <button type="button" class="trid-cancel" aria-label={t("Cancel")} onClick={state.cancel}>
            ×
          </button>
        )}
      </div>
    </>
  );
}

/**
 * Puts the dialog by the place of the promotion, where the pointer is. One that cannot be closed
 * goes wherever it hides the fewest pieces.
 */
function placeDialog(dialog: HTMLElement, action: Action): void {
  const board = dialog.parentElement;
  if (!board) return;
  const box = board.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const centredOn = (x: number, y: number) =>
    new DOMRect(
      Math.max(box.left + GAP, Math.min(x - width / 2, box.right - width - GAP)),
      Math.max(box.top, Math.min(y - height / 2, box.bottom - height)),
      width,
      height,
    );
  const boundsOf = (selector: string) =>
    [...board.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());

  const [spot = box] = boundsOf(`[data-place="${action.to}"]`);
  const below = spot.bottom + GAP + height <= box.bottom;
  const y = below ? spot.bottom + GAP + height / 2 : spot.top - GAP - height / 2;
  let best = centredOn(spot.left + spot.width / 2, y);

  if (isChoice(action)) {
    const needed = boundsOf("[data-man], .trid-switch");
    const hidden = (area: DOMRect) => needed.filter((other) => overlap(area, other)).length;
    for (let top = box.top; top < box.bottom; top += GAP) {
      for (const area of [centredOn(box.right, top), centredOn(box.left, top)]) {
        if (hidden(area) < hidden(best)) best = area;
      }
    }
  }
  dialog.style.left = `${best.left - box.left}px`;
  dialog.style.top = `${best.top - box.top}px`;
}

function overlap(one: DOMRect, other: DOMRect): boolean {
  return (
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom &&
    other.top < one.bottom
  );
}

function moveFocus(event: KeyboardEvent): void {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  const { previousElementSibling, nextElementSibling } = event.target as HTMLElement;
  const back = event.key === "ArrowLeft" || event.key === "ArrowUp";
  const next = back ? previousElementSibling : nextElementSibling;
  if (next instanceof HTMLButtonElement) next.focus();
}
