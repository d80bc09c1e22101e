import "./clock.css";
import { useContext } from "preact/hooks";
import { t } from "../../../i18n/locales";
import { SeatLabelContext } from "../seatLabels";
import { nameOf } from "../seats";
import { seatInfoOf } from "../tableInfo";
import { digits, faceOf } from "./display";
import { useNow } from "./serverTime";

/** A seat's clock, if the table has clocks and the viewer may see this one. */
export function SeatClock({ seat }: { seat: number }) {
  const company = useContext(SeatLabelContext);
  const clock = company?.state.clock;
  const attendance = company && seatInfoOf(company.view, seat);
  const playing = company?.state.status === "playing";
  const running = playing && attendance?.deadline != null && company.pausedAt === null;
  const now = useNow(running ? (clock?.days ? 1000 : 100) : null);
  if (!clock || !attendance) return null;

  // A replay shows the banks as they stood.
  const shown = playing ? attendance : { ...attendance, deadline: null };
  const face = faceOf(clock, shown, company.pausedAt ?? now);
  if (!face) return null;
  return (
    <span
      class="clock"
      role="timer"
      aria-label={
        company.state.seats[seat]?.name
          ? t("Clock of {name}", { name: nameOf(company.state, seat) })
          : t("Clock of an open seat")
      }
      data-running={running || undefined}
      style={{ "--share": face.share.toFixed(3) }}
      data-low={face.low || undefined}
    >
      {face.time}
      {face.reserve && <small title={t("Reserve")}> +{face.reserve}</small>}
    </span>
  );
}

export function Countdown({ until }: { until: number }) {
  return <span role="timer">{digits(Math.max(until - useNow(250), 0))}</span>;
}
