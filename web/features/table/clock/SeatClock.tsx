import "./clock.css";
import { useContext } from "preact/hooks";
import { t } from "../locales";
import { SeatLabelContext } from "../seatLabels";
import { nameOf } from "../seats";
import { seatInfoOf } from "../tableInfo";
import { clockDisplay, formatClockTime } from "./display";
import { useNow } from "./serverTime";

/** A seat's clock, if the table has clocks and the viewer may see this one. */
export function SeatClock({ seat }: { seat: number }) {
  const context = useContext(SeatLabelContext);
  const clock = context?.state.clock;
  const seatInfo = context && seatInfoOf(context.view, seat);
  const playing = context?.state.status === "playing";
  const running = playing && seatInfo?.deadline != null && context.pausedAt === null;
  const now = useNow(running ? (clock?.days ? 1000 : 100) : null);
  if (!clock || !seatInfo) return null;

  // A replay shows the time banks as they stood, with no clock running.
  const shown = playing ? seatInfo : { ...seatInfo, deadline: null };
  // The deadline allows for the rest of a vacation, during which the clock stands still.
  const display = clockDisplay(
    clock,
    shown,
    context.pausedAt ?? Math.max(now, shown.vacationUntil),
  );
  if (!display) return null;
  return (
    <span
      class="clock"
      role="timer"
      aria-label={
        context.state.seats[seat]?.name
          ? t("Clock of {name}", { name: nameOf(context.state, seat) })
          : t("Clock of an open seat")
      }
      data-running={running || undefined}
      style={{ "--share": display.share.toFixed(3) }}
      data-low={display.low || undefined}
    >
      {display.time}
      {display.reserve && <small title={t("Reserve")}> +{display.reserve}</small>}
    </span>
  );
}

export function Countdown({ until }: { until: number }) {
  return <span role="timer">{formatClockTime(Math.max(until - useNow(250), 0))}</span>;
}
