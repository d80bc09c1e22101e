#include "games/mahjong/bot/evaluation.h"

#include <algorithm>

#include "games/mahjong/bot/ranks.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// The most useful tiles that a discard can leave, once `drawn` has come.
int most_useful_after(const TileCounts& tiles, Kind drawn, const SeatView& view) {
  const TileCounts more = tiles.with(drawn);
  int most = 0;
  for (const Kind spare : shanten_keeping_discards(more) - KindSet::of(drawn)) {
    const KindSet useful = useful_kinds(more.without(spare));
    most = std::max(most, view.unseen(useful) - (useful.has(drawn) ? 1 : 0));
  }
  return most;
}

void look_one_draw_ahead(Evaluation& evaluation, const SeatView& view) {
  const TileCounts& tiles = evaluation.own_hand.tiles;
  const KindSet near = within_two(tiles.kinds());
  int next = 0;
  int wide = 0;
  int growth = 0;
  for (const Kind drawn : (near | evaluation.useful_kinds) & view.live()) {
    const int copies = view.unseen(drawn);
    if (!evaluation.useful_kinds.has(drawn)) {
      growth += copies * std::max(0, most_useful_after(tiles, drawn, view) - evaluation.useful);
    } else if (evaluation.shanten > 0) {
      const int useful = most_useful_after(tiles, drawn, view);
      next += copies * useful;
      wide += useful >= 5 ? copies : 0;
    }
  }
  evaluation.next_useful = next / std::max(1.0, 1.0 * evaluation.useful);
  evaluation.wide_share = wide / std::max(1.0, 1.0 * evaluation.useful);
  evaluation.growth = 1.0 * growth / view.unseen(kEveryKind);
}

void add_lookahead(Evaluation& evaluation, Forecaster& forecaster, const SeatView& view) {
  evaluation.has_lookahead = true;
  look_one_draw_ahead(evaluation, view);
  const TileCounts& tiles = evaluation.own_hand.tiles;
  if (evaluation.shanten <= Forecaster::kMaxShanten)
    evaluation.forecast = forecaster.of(tiles, evaluation.shanten);
  if (evaluation.shanten > 0) return;
  for (const Kind wait : evaluation.useful_kinds & view.live()) {
    const WinPoints win_points = forecaster.win_points(tiles, wait);
    const double share = 1.0 * view.unseen(wait) / evaluation.useful;
    evaluation.win_points.riichi += share * win_points.riichi;
    evaluation.win_points.dama += share * win_points.dama;
    evaluation.yaku_share += win_points.dama > 0 ? share : 0;
  }
}

}  // namespace

Evaluation evaluate_quickly(const OwnHand& own_hand, const SeatView& view) {
  const KindSet useful = useful_kinds(own_hand.tiles);
  return {.own_hand = own_hand,
          .shanten = shanten(own_hand.tiles),
          .useful_kinds = useful,
          .useful = view.unseen(useful),
          .distances = yaku_distances_of(own_hand, view)};
}

Evaluation evaluate(const OwnHand& own_hand, const SeatView& view) {
  Evaluation evaluation = evaluate_quickly(own_hand, view);
  Forecaster forecaster(own_hand, view);
  add_lookahead(evaluation, forecaster, view);
  return evaluation;
}

std::vector<DiscardOption> evaluate_discards_quickly(const OwnHand& own_hand, KindSet forbidden,
                                                     const SeatView& view) {
  std::vector<DiscardOption> discard_options;
  for (const Face face : own_hand.faces(kEveryKind - forbidden))
    discard_options.push_back(
        {face, evaluate_quickly(own_hand.after({Action::Type::kDiscard, face}), view)});
  return discard_options;
}

std::vector<DiscardOption> evaluate_discards(const OwnHand& own_hand, KindSet forbidden,
                                             const SeatView& view) {
  std::vector<DiscardOption> discard_options = evaluate_discards_quickly(own_hand, forbidden, view);
  // Going back a step can pay where the hand is nearly ready, or has no yaku on its shortest way.
  int to_win = YakuDistances::kUnreachable;
  for (const DiscardOption& option : discard_options)
    to_win = std::min(to_win, option.evaluation.shanten_to_win());
  Forecaster forecaster(own_hand, view);
  for (DiscardOption& option : discard_options) {
    if (option.evaluation.shanten <= std::max(1, to_win))
      add_lookahead(option.evaluation, forecaster, view);
  }
  return discard_options;
}

}  // namespace parlor::mahjong::bot
