import type { SeatResult } from "../../../shell/api";
import { Rating, SeatName } from "../../../shell/table/company";
import type { HandResult } from "../results";
import type { Player } from "../table";
import { figure, signed } from "../words";

const PLACES = ["1st", "2nd", "3rd", "4th"];

interface StandingsProps {
  hands: readonly HandResult[];
  players: readonly Player[];
  /** Null while the game goes on. */
  final: readonly SeatResult[] | null;
}

export function Standings({ hands, players, final }: StandingsProps) {
  const rows = players
    .map(({ seat, name, score }) => ({
      seat,
      name,
      score,
      place: 1 + players.filter((other) => other.score > score).length,
      points: 0,
      ...final?.[seat],
      wins: hands.filter(({ wins }) => wins.some((win) => win.seat === seat)).length,
      dealIns: hands.filter(({ wins }) => wins.some((win) => win.from === seat)).length,
    }))
    .sort((one, other) => one.place - other.place);
  return (
    <div class="mj-standings">
      <h2>{final ? "Final standings" : "Standings"}</h2>
      <table>
        <thead>
          <tr>
            <td colSpan={2} />
            <th scope="col">Score</th>
            {final && <th scope="col">Result</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, name, score, place, points, wins, dealIns }) => (
            <tr key={seat} data-place={place}>
              <td>{PLACES[place - 1]}</td>
              <th scope="row">
                <SeatName seat={seat} name={name} /> <Rating seat={seat} />
                <span class="hint">
                  won {wins}, dealt in {dealIns}
                </span>
              </th>
              <td>{figure(score)}</td>
              {final && <td data-sign={Math.sign(points)}>{signed(points, 1)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
