import "./holdings.css";
import type { View } from "../../../api/view";
import { PieceIcon } from "../icons/PieceIcon";
import { t } from "../locales";
import { COLOUR_NAMES, pieceName } from "../model/names";
import { colourOf, opponentOf } from "../model/piece";
import { capturesOf, leadOf } from "../model/view";

export function SeatMark({ seat }: { seat: number }) {
  const colour = colourOf(seat);
  return (
    <span class="trid-seat-mark" role="img" aria-label={COLOUR_NAMES[colour]}>
      <PieceIcon kind="king" colour={colour} />
    </span>
  );
}

/** The pieces that a seat has captured, and its lead. */
export function Holdings({ view, seat }: { view: View; seat: number }) {
  const own = colourOf(seat);
  const colour = opponentOf(own);
  const lead = leadOf(view, own);
  return (
    <span class="trid-holdings">
      {capturesOf(view, own).map(({ kind, count }) => (
        <span
          key={kind}
          class="trid-captured"
          role="img"
          aria-label={t("Captured: {count} × {piece}", {
            count,
            piece: pieceName({ kind, colour }),
          })}
        >
          {Array.from({ length: count }, (_, index) => (
            <PieceIcon key={index} kind={kind} colour={colour} />
          ))}
        </span>
      ))}
      {lead > 0 && <span title={t("Lead in material")}>+{lead}</span>}
    </span>
  );
}
