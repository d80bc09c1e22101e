import { useEffect, useRef } from "preact/hooks";
import { Link } from "../../app/router";
import { Countdown } from "../../ui/Countdown";
import { QrCode } from "../../ui/ShareLink";
import { t } from "./locales";
import { Byes } from "./Rounds";
import { Seats } from "./TableCard";
import { type Event, formatPoints, tableNumber } from "./tournament";
import { roundTitle, tableTitle } from "./words";

const PAGE_MS = 10_000;
const LEAGUE_GAMES_SHOWN = 6;

/** Fills a screen that nobody touches: whatever is too long for it turns its own pages. */
export function Projector({ event }: { event: Event }) {
  const { tournament, nameOf, offset } = event;
  const round = tournament.schedule.at(-1);
  const tables = round?.tables ?? tournament.tables.slice(-LEAGUE_GAMES_SHOWN).reverse();
  const screen = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      for (const pane of screen.current?.querySelectorAll(".projector-pane") ?? []) {
        const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
        pane.scrollTo({ top: isAtEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight });
      }
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  // They scroll, so the keyboard must reach them.
  const pane = (label: string) => ({ class: "projector-pane", "aria-label": label, tabIndex: 0 });
  return (
    <main class="projector" ref={screen}>
      <header>
        <h1>
          <Link href={`/tournaments/${tournament.id}`}>
            <bdi>{tournament.name}</bdi>
          </Link>
          {round && ` · ${roundTitle(round.number)}`}
        </h1>
        {round?.ends_at && tables.some(({ results }) => !results) && (
          <Countdown end={round.ends_at} offset={offset} />
        )}
      </header>
      <section {...pane(t("Seating"))}>
        {tables.length === 0 && <QrCode text={tournament.link} />}
        <div class="tournament-tables">
          {tables.map((table) => (
            <div key={table.id} class="card">
              <h2>{tableTitle(tableNumber(tournament, table.id))}</h2>
              <Seats {...{ event, table }} />
            </div>
          ))}
        </div>
        {round && <Byes {...{ event, round }} />}
      </section>
      <section {...pane(t("Standings"))}>
        <table class="figures">
          <tbody>
            {tournament.standings.map(({ entrant, rank, points }) => (
              <tr key={entrant}>
                <td>{rank}</td>
                <th scope="row" class="name tournament-player">
                  <bdi>{nameOf(entrant)}</bdi>
                </th>
                <td>{formatPoints(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </main>
  );
}
