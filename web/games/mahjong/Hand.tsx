import "./hand.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../../shell/keys";
import { type Mark, roleName, Tag } from "../../shell/Tag";
import { rolesOf } from "./Advice";
import { type Kind, plain, rankOf, suitOf } from "./kinds";
import { Back, Face } from "./Tile";
import type { Player, Tile } from "./table";
import type { Turn } from "./turn";

const ROW = 8;

interface HandProps {
  player: Player;
  turn: Turn;
  twoRows: boolean;
  /** The plain kinds whose discard leaves the hand tenpai. */
  readying: readonly (Kind | null)[];
  marks: readonly Mark[];
  /** Reports the tile under the mouse or the focus. */
  point(id: string | null): void;
}

/** The near seat's concealed tiles. They are one tab stop, and the arrow keys move among them. */
export function Hand({ player, turn, twoRows, readying, marks, point }: HandProps) {
  const { hand } = player;
  const root = useRef<HTMLDivElement>(null);
  const pointer = useRef("mouse");
  const [place, setPlace] = useState(Number.POSITIVE_INFINITY);
  const stop = Math.min(place, hand.length - 1);
  const focus = (index: number) => root.current?.querySelectorAll("button")[index]?.focus();
  useKeys({ h: hand.length - 1 }, focus);

  // The tile that takes the place of a discarded one inherits its focus.
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focus(stop);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const moves = { ArrowLeft: stop - 1, ArrowRight: stop + 1, Home: 0, End: -1 };
    const target = (moves as Record<string, number>)[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    focus((target + hand.length) % hand.length);
  }

  function onClick({ detail: clicks }: MouseEvent, tile: Tile): void {
    const byFinger = clicks > 0 && pointer.current !== "mouse";
    // Against quick opponents, a double click would discard in two turns.
    if (byFinger || clicks !== 2) turn.choose(tile, byFinger);
  }

  if (hand.length === 0) return <Hidden count={player.concealed} />;
  const secondRow = twoRows ? rowBreak(hand.filter(({ drawn }) => !drawn)) : null;
  return (
    <div ref={root} class="mj-hand" role="toolbar" aria-label="Hand" onKeyDown={onKeyDown}>
      {hand.flatMap((tile, index) => {
        const legal = turn.mayDiscard(tile);
        const readies = legal && readying.includes(plain(tile.kind));
        const roles = rolesOf(tile, hand, marks);
        const notes = [
          tile.drawn && "just drawn",
          readies && "leaves you tenpai",
          ...roles.map((role) => roleName(role)),
        ];
        return [
          index === secondRow && <span key="break" class="mj-break" />,
          <button
            key={tile.id}
            type="button"
            tabIndex={index === stop ? 0 : -1}
            aria-disabled={!legal}
            data-barred={(turn.discarding && !legal) || undefined}
            data-drawn={tile.drawn || undefined}
            data-lifted={tile.id === turn.lifted?.id || undefined}
            data-readies={readies || undefined}
            data-mark={roles.at(-1)}
            onPointerDown={({ pointerType }) => {
              pointer.current = pointerType;
            }}
            onPointerEnter={({ pointerType }) => pointerType === "mouse" && point(tile.id)}
            onPointerLeave={() => point(null)}
            onFocus={() => {
              setPlace(index);
              point(tile.id);
            }}
            onBlur={() => point(null)}
            onClick={(event) => onClick(event, tile)}
          >
            <Face kind={tile.kind} note={notes.filter(Boolean).join(", ")} />
            {roles.length > 0 && (
              <span class="mj-tags">
                {roles.map((role) => (
                  <Tag key={role} of={role} />
                ))}
              </span>
            )}
          </button>,
        ];
      })}
    </div>
  );
}

function Hidden({ count }: { count: number }) {
  return (
    <div class="mj-hand" role="img" aria-label={`${count} concealed tiles`}>
      {Array.from({ length: count }, (_, index) => (
        <Back key={index} />
      ))}
    </div>
  );
}

/** Where the second row begins: between two suits if they fit, else at the widest gap in one. */
function rowBreak(tiles: readonly Tile[]): number | null {
  if (tiles.length < ROW) return null;
  function gapBefore(index: number): number {
    const [left = "", right = ""] = [tiles[index - 1]?.kind, tiles[index]?.kind];
    const gap = suitOf(left) === suitOf(right) ? rankOf(right) - rankOf(left) : 10;
    return gap - Math.abs(index - tiles.length / 2) / 10;
  }
  // The second row keeps a place for the draw.
  const places = tiles.map((_, index) => index).slice(tiles.length - ROW + 1, ROW + 1);
  return places.reduce((best, index) => (gapBefore(index) > gapBefore(best) ? index : best));
}
