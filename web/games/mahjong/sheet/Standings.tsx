import type { SeatResult } from "../../../api/types";
import { SeatName, SeatRatingLabel } from "../../../features/table/seatLabels";
import { formatNumber } from "../../../i18n/format";
import { locale } from "../../../i18n/language";
import { t } from "../locales";
import type { HandResult } from "../model/results";
import type { Player } from "../model/table";

const PLACES = [t("1st"), t("2nd"), t("3rd"), t("4th")];
/** It always shows one decimal, so that the column lines up. */
const RESULT = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
});

interface StandingsProps {
  hands: readonly HandResult[];
  players: readonly Player[];
  /** Null while the game goes on. */
  final: readonly SeatResult[] | null;
}

export function Standings({ hands, players, final }: StandingsProps) {
  const rows = players
    .map(({ seat, name, score, place }) => ({
      seat,
      name,
      score,
      place,
      points: 0,
      ...final?.[seat],
      wins: hands.filter(({ wins }) => wins.some((win) => win.seat === seat)).length,
      dealIns: hands.filter(({ wins }) => wins.some((win) => win.from === seat)).length,
    }))
    .sort((one, other) => one.place - other.place);
  return (
    <div class="mj-standings">
      <h2>{final ? t("Final standings") : t("Standings")}</h2>
      <table>
        <thead>
          <tr>
            <td colSpan={2} />
            <th scope="col">{t("Score")}</th>
            {final && <th scope="col">{t("Result [with the uma]")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, name, score, place, points, wins, dealIns }) => (
            <tr key={seat} data-place={place}>
              <td>{PLACES[place - 1]}</td>
              <th scope="row">
                <SeatName seat={seat} name={name} /> <SeatRatingLabel seat={seat} />
                <span class="hint">{t("won {wins}, dealt in {dealIns}", { wins, dealIns })}</span>
              </th>
              <td>{formatNumber(score)}</td>
              {final && (
                <td data-sign={Math.sign(points)}>{RESULT.format(points).replace("-", "−")}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
