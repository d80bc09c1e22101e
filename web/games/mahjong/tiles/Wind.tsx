import "./wind.css";
import { seatName, windInitial } from "../text/names";

/** A seat's wind as a badge. The dealer's is round. */
export function Wind({ wind }: { wind: string }) {
  return (
    <abbr class="mj-wind" title={seatName(wind)} data-wind={wind}>
      {windInitial(wind)}
    </abbr>
  );
}
