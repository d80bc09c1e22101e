import { formatNumber } from "../../../i18n/format";
import { kindsIn } from "../model/kinds";
import { LIMITS } from "../text/value";
import { CALLS } from "../text/words";
import { Melds } from "../tiles/Melds";
import { Back, Face, Marks, Tiles } from "../tiles/Tile";
import { calledMeld, Diagram, Group } from "./Diagram";
import { DORA, FURITEN, PRICES, READY, SHAPE } from "./examples";
import { t } from "./locales";

const Arrow = () => <i class="mj-arrow" />;
const Break = () => <i class="mj-next-row" />;

export function TileSet() {
  return (
    <Diagram places={10}>
      <Group label={t("Characters")} tiles="123456789m" />
      <Group label={t("Circles")} tiles="123456789p" />
      <Group label={t("Bamboo")} tiles="123456789s" />
      <Group label={t("Winds")} tiles="1234z" />
      <Group label={t("Dragons")} tiles="567z" />
    </Diagram>
  );
}

export function Shape() {
  const labels = [t("Run"), t("Run"), t("Run"), t("Triplet"), t("Pair")];
  return (
    <Diagram places={10.4}>
      {SHAPE.map((tiles, index) => (
        <Group key={tiles} label={labels[index] ?? ""} tiles={tiles} />
      ))}
    </Diagram>
  );
}

export function Turn() {
  return (
    <Diagram places={13.6}>
      <Group label={t("The wall")}>
        <span class="mj-tiles">
          <Back />
          <Back />
          <Back />
        </span>
      </Group>
      <Arrow />
      <Group label={t("Draw")} tiles="8p" />
      <Break />
      <Group label={t("Your hand")} tiles="234m11167p3499s3z" />
      <Break />
      <Group label={t("Discard")} tiles="3z" />
      <Arrow />
      <Group label={t("Your river")} tiles="4z9m1s" />
    </Diagram>
  );
}

export function Calls() {
  const sets = { chi: "345s", pon: "777z", kan: "2222p" };
  return (
    <Diagram places={12.4}>
      {Object.entries(sets).map(([type, tiles]) => (
        <Group key={type} label={CALLS[type] ?? ""}>
          <Melds melds={[calledMeld(type, kindsIn(tiles))]} />
        </Group>
      ))}
    </Diagram>
  );
}

export function Ready() {
  return (
    <Diagram places={13.6}>
      <Group label={t("Tenpai")} tiles={READY.hand} />
      <Group label={t("Either tile wins")} tiles={READY.waits} />
    </Diagram>
  );
}

export function Furiten() {
  return (
    <Diagram places={10.4}>
      <Group label={t("Your waits")} tiles={READY.waits} />
      <Marks.Provider value={{ dora: [], pointed: FURITEN.cause }}>
        <Group label={t("Your river")} tiles={FURITEN.river} />
      </Marks.Provider>
    </Diagram>
  );
}

export function Dora() {
  const dora = Object.values(DORA);
  return (
    <Diagram places={10.4}>
      <Group label={t("Indicators")}>
        <Tiles kinds={Object.keys(DORA)} />
      </Group>
      <Arrow />
      <Marks.Provider value={{ dora, pointed: null }}>
        <Group label={t("Their dora")}>
          <Tiles kinds={dora} />
        </Group>
      </Marks.Provider>
      <Group label={t("Red fives")} tiles="0m0p0s" />
    </Diagram>
  );
}

export function Three() {
  return (
    <Diagram places={10.4}>
      <Group label={t("The only characters")} tiles="19m" />
      <Group label={CALLS.kita ?? ""}>
        <Face kind="4z" />
      </Group>
    </Diagram>
  );
}

export function Prices() {
  return (
    <table class="mj-prices">
      <thead>
        <tr>
          <th scope="col">{t("Han")}</th>
          <th scope="col">{t("Non-dealer")}</th>
          <th scope="col">{t("Dealer")}</th>
        </tr>
      </thead>
      <tbody>
        {PRICES.map(({ han, limit, points, dealer }) => (
          <tr key={points}>
            <th scope="row">
              {[...new Set(han)].join("–")} <span class="hint">{LIMITS[limit]}</span>
            </th>
            <td>{formatNumber(points)}</td>
            <td>{formatNumber(dealer)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
