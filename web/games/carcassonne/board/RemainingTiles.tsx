import { t } from "../locales";
import type { Stock } from "../model/pile";
import { Tile } from "../pieces/Tile";

export function Remaining({ stocks }: { stocks: readonly Stock[] }) {
  const sorted = [...stocks].sort((one, other) => Math.sign(other.left) - Math.sign(one.left));
  return (
    <>
      <ul class="land-remaining">
        {sorted.map(({ face, left }) => (
          <li key={`${face.kind.name} ${face.garden}`} data-left={left}>
            <Tile face={face} size={56} lazy />
            <span>×{left}</span>
          </li>
        ))}
      </ul>
      <p class="hint">{t("A cross on the map marks a cell that no remaining tile can fill.")}</p>
    </>
  );
}
