import "./holdings.css";
import type { View } from "../../shell/view";
import { Figure } from "./Figure";
import { landOf } from "./land";
import { counted, FIGURE_NAMES } from "./words";

export function Holdings({ view, seat }: { view: View; seat: number }) {
  const { players, over, tiles } = landOf(view);
  const player = players[seat];
  if (!player || tiles.length === 0) return null;
  const followers = player.supply.filter((kind) => kind === "follower").length;
  const specials = player.supply.filter((kind) => kind !== "follower");
  const atHand = [counted(followers, "follower"), ...specials.map((kind) => FIGURE_NAMES[kind])];
  const supply = `At hand: ${atHand.join(", ")}`;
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
              {count} {goods}
            </span>
          ))}
      </span>
      <span class="land-score">
        <strong title="Score">{player.score}</strong>
        {!over && (
          <span title="The score if the game ended now">
            <span class="unseen">If the game ended now </span>→ {player.projected}
          </span>
        )}
      </span>
    </>
  );
}
