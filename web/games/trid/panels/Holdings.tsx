import "./holdings.css";
import type { View } from "../../../api/view";
import { Figure } from "../icons/PieceIcon";
import { t } from "../locales";
import { bootyOf, leadOf } from "../model/material";
import { COLOUR_NAMES, manName } from "../model/names";
import { colourOf, opponentOf } from "../model/position";

export function SeatMark({ seat }: { seat: number }) {
  const colour = colourOf(seat);
  return (
    <span class="trid-seat-mark" role="img" aria-label={COLOUR_NAMES[colour]}>
      <Figure kind="king" colour={colour} />
    </span>
  );
}

/** The men that a seat has captured, and its lead. */
export function Holdings({ view, seat }: { view: View; seat: number }) {
  const own = colourOf(seat);
  const colour = opponentOf(own);
  const lead = leadOf(view, own);
  return (
    <span class="trid-holdings">
      {bootyOf(view, own).map(({ kind, count }) => (
        <span
          key={kind}
          class="trid-captured"
          role="img"
          aria-label={t("Captured: {count} × {man}", { count, man: manName({ kind, colour }) })}
        >
          {Array.from({ length: count }, (_, index) => (
            <Figure key={index} kind={kind} colour={colour} />
          ))}
        </span>
      ))}
      {lead > 0 && <span title={t("Lead in material")}>+{lead}</span>}
    </span>
  );
}
