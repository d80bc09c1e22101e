import { indicatedBy, type Kind, spelledOut } from "../kinds";
import { Melds } from "../Melds";
import type { HandResult, Settlement, Win } from "../results";
import { Face, Marks } from "../Tile";
import type { Player } from "../table";
import { DRAWS, figure, isolated, roundName, signed, windName } from "../words";

const MULTIPLES = ["", "", "double ", "triple "];

interface HandProps {
  hand: HandResult;
  players: readonly Player[];
}

/** How a hand ended, in a few words. */
export function headline({ wins, ending }: HandResult, players: readonly Player[]): string {
  const told = wins.map(
    ({ seat, points }) => `${isolated(players[seat]?.name)} won ${figure(points)}`,
  );
  return told.join(", ") || (DRAWS[ending]?.[0] ?? "Draw");
}

export function HandSheet({ hand, players }: HandProps) {
  const { wins, settlements, indicators, ura } = hand;
  const [title, meaning] = DRAWS[hand.ending] ?? [];
  const shown = settlements.filter(({ tiles }) => tiles.length > 0);
  return (
    <div class="mj-result">
      <div class="mj-story">
        {wins.map((win) => (
          <Winner key={win.seat} {...{ win, hand, players }} />
        ))}
        {wins.length === 0 && (
          <section>
            <header>
              <h2>
                {title}
                {settlements
                  .filter(({ nagashi }) => nagashi)
                  .map(({ seat }, index) => (
                    <span key={seat}>
                      {index === 0 ? " by " : " and "}
                      <bdi>{players[seat]?.name}</bdi>
                    </span>
                  ))}
              </h2>
            </header>
            <p class="hint">{meaning}</p>
            {shown.map((settlement) => (
              <div key={settlement.seat} class="mj-shown-by">
                <bdi>{players[settlement.seat]?.name}</bdi>
                <Shown settlement={settlement} />
              </div>
            ))}
          </section>
        )}
      </div>
      <div class="mj-account">
        <div class="mj-turned-up">
          <h3>{roundName(hand.round, hand.honba)}</h3>
          <TurnedUp label="Dora" kinds={indicators} />
          {ura.length > 0 && <TurnedUp label="Ura" kinds={ura} />}
        </div>
        <Payments hand={hand} players={players} />
      </div>
    </div>
  );
}

function Winner({ win, hand, players }: HandProps & { win: Win }) {
  const name = (seat: number) => <bdi>{players[seat]?.name}</bdi>;
  const payer = (seat: number) => (
    <>
      {name(seat)} ({windName(hand.settlements[seat]?.wind ?? "")})
    </>
  );
  const settlement = hand.settlements[win.seat];
  const inRiichi = win.yaku.some((yaku) => yaku.name.endsWith("riichi"));
  const dora = [...hand.indicators, ...(inRiichi ? hand.ura : [])].map((indicator) =>
    indicatedBy(indicator, players.length),
  );
  return (
    <section class="mj-win">
      <header>
        <div>
          <h2>
            {win.from === null ? "Tsumo" : "Ron"} by {name(win.seat)}
          </h2>
          <p class="hint">
            {win.from === null ? "Self-drawn" : <>Dealt in by {payer(win.from)}</>}
            {win.liable !== null && <>; {payer(win.liable)} is liable</>}
          </p>
        </div>
        <Worth win={win} />
      </header>
      <Marks.Provider value={{ dora, pointed: null }}>
        {settlement && <Shown settlement={settlement} winning={win.tile} />}
      </Marks.Provider>
      <Items win={win} />
    </section>
  );
}

type Valued = Omit<Win, "seat" | "from" | "liable" | "tile">;

export function Worth({ win }: { win: Valued }) {
  return (
    <p class="mj-value">
      <strong>
        {win.limit && <em>{multiple(win.yakuman) + win.limit}</em>} {figure(win.points)}
      </strong>
      <span class="hint">{win.han > 0 ? `${win.han} han ${win.fu} fu` : "points"}</span>
    </p>
  );
}

/** The yaku, and the fu item by item. */
export function Items({ win }: { win: Valued }) {
  const fuSum = win.fuItems.reduce((sum, { fu }) => sum + fu, 0);
  return (
    <div class="mj-items">
      <ul aria-label="Yaku" class="mj-yaku">
        {win.yaku.map(({ name, meaning, han, yakuman }) => (
          <li key={name}>
            <span>
              <b>{name}</b> {meaning !== name && <span class="hint">{meaning}</span>}
            </span>
            <span>{yakuman > 0 ? `${multiple(yakuman)}yakuman` : `${han} han`}</span>
          </li>
        ))}
      </ul>
      {win.fuItems.length > 0 && (
        <ul aria-label="Fu" class="mj-fu">
          {win.fuItems.map(({ name, fu }, index) => (
            <li key={index}>
              <span>{spelledOut(name)}</span> <span>{fu} fu</span>
            </li>
          ))}
          {fuSum < win.fu && (
            <li>
              <span>{fuSum}, rounded up</span> <span>{win.fu} fu</span>
            </li>
          )}
        </ul>
      )}
    </div>
  );
}

function multiple(yakuman: number): string {
  return MULTIPLES[yakuman] ?? `${yakuman} × `;
}

function Shown({ settlement, winning }: { settlement: Settlement; winning?: Kind }) {
  const { tiles, melds } = settlement;
  const sets = melds.filter(({ type }) => type !== "kita");
  const kita = melds.filter(({ type }) => type === "kita").flatMap((meld) => meld.tiles);
  const count = sets.reduce((sum, set) => sum + set.tiles.length + 0.2, tiles.length + 2);
  return (
    <div class="mj-shown" style={{ "--count": count + Math.min(kita.length, 1.2) }}>
      <div class="mj-tiles">
        {tiles.map((kind, index) => (
          <Face key={index} kind={kind} />
        ))}
      </div>
      {winning && (
        <span class="mj-winning">
          <Face kind={winning} note="the winning tile" />
        </span>
      )}
      <Melds melds={sets} kita={kita} />
    </div>
  );
}

function TurnedUp({ label, kinds }: { label: string; kinds: Kind[] }) {
  return (
    <div>
      <span class="hint">{label} indicators</span>
      <span class="mj-tiles">
        {kinds.map((kind, index) => (
          <Face key={index} kind={kind} />
        ))}
      </span>
    </div>
  );
}

function Payments({ hand, players }: HandProps) {
  const wallRanOut = hand.ending === "exhaustive" || hand.ending === "nagashi";
  return (
    <table class="mj-payments" aria-label="Payments">
      <tbody>
        {hand.settlements.map(({ seat, wind, change, score, tenpai, nagashi }) => (
          <tr key={seat}>
            <th scope="row">
              <abbr class="mj-wind" title={windName(wind)} data-wind={wind}>
                {wind}
              </abbr>{" "}
              <bdi>{players[seat]?.name}</bdi>
            </th>
            {wallRanOut && (
              <td class="hint">{nagashi ? "nagashi" : tenpai ? "tenpai" : "noten"}</td>
            )}
            <td data-sign={Math.sign(change)}>{change !== 0 && signed(change)}</td>
            <td>{figure(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
