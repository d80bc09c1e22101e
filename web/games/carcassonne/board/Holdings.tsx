import "./holdings.css";
import type { View } from "../../../api/view";
import { pure } from "../../../ui/pure";
import { t } from "../locales";
import { gameOf } from "../model/gameState";
import { Figure } from "../pieces/Figure";
import { describeSupply, goodsCount } from "../text/words";

export const Holdings = pure(({ view, seat }: { view: View; seat: number }) => {
  const { players, over, tiles } = gameOf(view);
  const player = players[seat];
  if (!player || tiles.length === 0) return null;
  const followers = player.supply.filter((kind) => kind === "follower").length;
  const specials = player.supply.filter((kind) => kind !== "follower");
  const supply = describeSupply(player);
  return (
    <>
      <span class="land-supply">
        <span class="land-figures" role="img" aria-label={supply} title={supply}>
          <Figure seat={seat} kind="follower" />
          <span>×{followers}</span>
          {specials.map((kind) => (
            <Figure key={kind} seat={seat} kind={kind} />
          ))}
        </span>
        {player.goods
          .filter(([, count]) => count > 0)
          .map(([goods, count]) => (
            <span key={goods} class="land-goods" data-goods={goods}>
              {goodsCount([goods, count])}
            </span>
          ))}
      </span>
      <span class="land-score">
        <strong title={t("Score")}>{player.score}</strong>
        {!over && (
          <span title={t("The score if the game ended now")}>
            <span class="unseen">{t("If the game ended now")} </span>
            <span aria-hidden="true">→</span> {player.projected}
          </span>
        )}
      </span>
    </>
  );
});
