import "./picker.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Action, isChoice } from "./action";
import { Figure } from "./Figure";
import type { Kind } from "./position";
import type { Table } from "./table";

const NAMES: readonly (readonly [Kind, string])[] = [
  ["queen", "Queen"],
  ["rook", "Rook"],
  ["bishop", "Bishop"],
  ["knight", "Knight"],
];

/** Asks what a pawn becomes. `action` is any one of the table's promotions. */
export function Picker({ table, action }: { table: Table; action: Action }) {
  const dialog = useRef<HTMLDivElement>(null);
  const forced = isChoice(action);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  useLayoutEffect(() => {
    if (dialog.current) standBeside(dialog.current, action.to);
  });

  return (
    <>
      {!forced && <div class="trid-scrim" aria-hidden="true" onClick={table.cancel} />}
      <div ref={dialog} class="trid-picker" role="dialog" aria-label="Promotion" onKeyDown={rove}>
        <p>{forced ? `Your pawn on ${action.to} becomes` : "Your pawn becomes"}</p>
        {NAMES.map(([kind, name]) => {
          const promotion = table.promotions.find(({ promotion }) => promotion === kind);
          return (
            promotion && (
              <button key={kind} type="button" onClick={() => table.promote(promotion)}>
                <Figure kind={kind} colour={table.picture.position.turn} />
                {name}
              </button>
            )
          );
        })}
        {!forced && (
          <button type="button" class="trid-cancel" aria-label="Cancel" onClick={table.cancel}>
            ×
          </button>
        )}
      </div>
    </>
  );
}

/** Puts the dialog under or over a place, so that it is near the pointer and hides little. */
function standBeside(dialog: HTMLElement, place: string): void {
  const board = dialog.parentElement;
  if (!board) return;
  const box = board.getBoundingClientRect();
  const spot = board.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = dialog;
  let [left, top] = [(box.width - width) / 2, (box.height - height) / 2];
  if (spot) {
    const below = spot.bottom - box.top + 8;
    left = spot.left - box.left + (spot.width - width) / 2;
    top = below + height <= box.height ? below : spot.top - box.top - 8 - height;
  }
  dialog.style.left = `${Math.max(0, Math.min(left, box.width - width))}px`;
  dialog.style.top = `${Math.max(0, top)}px`;
}

function rove(event: KeyboardEvent): void {
  if (!event.key.startsWith("Arrow")) return;
  event.preventDefault();
  const { previousElementSibling, nextElementSibling } = event.target as HTMLElement;
  const back = event.key === "ArrowLeft" || event.key === "ArrowUp";
  const next = back ? previousElementSibling : nextElementSibling;
  if (next instanceof HTMLButtonElement) next.focus();
}
