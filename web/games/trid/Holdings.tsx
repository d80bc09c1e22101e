import "./holdings.css";
import type { View } from "../../shell/view";
import { Figure } from "./Figure";
import { colourOf, type Kind, readCaptured, readPosition } from "./position";

const WORTH: Record<Kind, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
const KINDS = Object.keys(WORTH) as Kind[];

export function SeatMark({ seat }: { seat: number }) {
  const colour = colourOf(seat);
  return (
    <span class="trid-seat-mark" role="img" aria-label={colour === "white" ? "White" : "Black"}>
      <Figure kind="king" colour={colour} />
    </span>
  );
}

/** The men that a seat has captured. Its lead counts the men in play, so promotions too. */
export function Holdings({ view, seat }: { view: View; seat: number }) {
  const opponent = colourOf(1 - seat);
  const captured = readCaptured(view, opponent);
  const groups = KINDS.map((kind) => ({
    kind,
    men: captured.filter((man) => man.kind === kind),
  })).filter(({ men }) => men.length > 0);
  const lead = readPosition(view).men.reduce(
    (sum, { kind, colour }) => sum + (colour === opponent ? -WORTH[kind] : WORTH[kind]),
    0,
  );
  return (
    <span class="trid-holdings">
      {groups.map(({ kind, men }) => (
        <span
          key={kind}
          class="trid-captured"
          role="img"
          aria-label={`${men.length} ${kind}${men.length > 1 ? "s" : ""} captured`}
        >
          {men.map(({ id }) => (
            <Figure key={id} kind={kind} colour={opponent} />
          ))}
        </span>
      ))}
      {lead > 0 && <span title="Lead in material">+{lead}</span>}
    </span>
  );
}
