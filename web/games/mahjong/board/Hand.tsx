import "./hand.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Mark, MarkBadge, markRoleName } from "../../../features/reviews/MarkBadge";
import { joinWithCommas } from "../../../i18n/format";
import { useKeys } from "../../../ui/useKeys";
import { t } from "../locales";
import { rankOf, suitOf } from "../model/kinds";
import { hiddenTiles, type Player, type Tile, type Wait } from "../model/table";
import { rolesOf } from "../review/Advice";
import { waitsAfter, waitsInWords } from "../text/words";
import { Back, Face } from "../tiles/Tile";
import type { Turn } from "./useTurn";

const ROW = 8;

interface HandProps {
  player: Player;
  turn: Turn;
  twoRows: boolean;
  /** Empty unless the discards that leave the hand tenpai are to be marked. */
  waits: readonly Wait[];
  marks: readonly Mark[];
  /** Reports the tile under the mouse or the focus. */
  point(id: string | null): void;
}

/** The near seat's concealed tiles. They are one tab stop, and the arrow keys move among them. */
export function Hand({ player, turn, twoRows, waits, marks, point }: HandProps) {
  const { hand } = player;
  const root = useRef<HTMLDivElement>(null);
  const pointer = useRef("mouse");
  const [place, setPlace] = useState(Number.POSITIVE_INFINITY);
  const stop = Math.min(place, hand.length - 1);
  const focus = (index: number) => root.current?.querySelectorAll("button")[index]?.focus();
  useKeys({ h: hand.length - 1 }, focus);

  // When the focused tile or call button disappears, the focus returns to the hand.
  const hadFocus = document.activeElement?.closest(".mj-hand, .mj-calls");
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

  if (hand.length === 0) return <Hidden player={player} />;
  const secondRow = twoRows ? rowBreak(hand.filter(({ drawn }) => !drawn)) : null;
  return (
    <div ref={root} class="mj-hand" role="toolbar" aria-label={t("Hand")} onKeyDown={onKeyDown}>
      {hand.flatMap((tile, index) => {
        const legal = turn.mayDiscard(tile);
        const left = legal ? waitsAfter(tile.kind, waits) : [];
        const leavesTenpai = left.length > 0;
        const roles = rolesOf(tile, hand, marks);
        const notes = [
          tile.drawn && t("just drawn"),
          leavesTenpai && t("leaves you waiting on {waits}", { waits: waitsInWords(left) }),
          ...roles.map((role) => markRoleName(role)),
        ];
        return [
          index === secondRow && <span key="break" class="mj-break" />,
          <button
            key={tile.id}
            type="button"
            tabIndex={index === stop ? 0 : -1}
            aria-disabled={!legal}
            data-barred={(turn.discarding && !legal) || undefined}
            data-declares={(turn.begun?.name === "riichi" && legal) || undefined}
            data-drawn={tile.drawn || undefined}
            data-lifted={tile.id === turn.lifted?.id || undefined}
            data-leaves-tenpai={leavesTenpai || undefined}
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
            <Face id={tile.id} kind={tile.kind} note={joinWithCommas(notes)} />
            {roles.length > 0 && (
              <span class="mj-tags">
                {roles.map((role) => (
                  <MarkBadge key={role} of={role} />
                ))}
              </span>
            )}
          </button>,
        ];
      })}
    </div>
  );
}

function Hidden({ player }: { player: Player }) {
  const label = t("{count, plural, one {{count} concealed tile} other {{count} concealed tiles}}", {
    count: player.concealed,
  });
  return (
    <div class="mj-hand" role="img" aria-label={label}>
      {hiddenTiles(player).map(({ id, drawn }) => (
        <span key={id} data-drawn={drawn || undefined}>
          <Back id={id} />
        </span>
      ))}
    </div>
  );
}

/** The index at which the second row begins: between two suits if possible, else at the widest gap. */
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
