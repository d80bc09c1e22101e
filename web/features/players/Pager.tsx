/** The size of the server's pages. */
const PAGE = 50;

interface PagerProps {
  offset: number;
  more: boolean;
  /** The labels of the buttons for the previous and the next page. */
  names: readonly [string, string];
  onTurn(offset: number): void;
}

export function Pager({ offset, more, names: [back, on], onTurn }: PagerProps) {
  if (offset === 0 && !more) return null;
  function turn(event: MouseEvent, to: number): void {
    onTurn(to);
    (event.currentTarget as Element).closest(".card")?.scrollIntoView();
  }
  return (
    <div class="pager">
      <button
        type="button"
        class="button"
        disabled={offset === 0}
        onClick={(event) => turn(event, offset - PAGE)}
      >
        {back}
      </button>
      <button
        type="button"
        class="button"
        disabled={!more}
        onClick={(event) => turn(event, offset + PAGE)}
      >
        {on}
      </button>
    </div>
  );
}
