#include "games/mahjong/bot/hand/evaluation.h"

#include "games/mahjong/bot/hand/ranks.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

int sets_wanted(const OwnHand& own_hand) { return 4 - static_cast<int>(own_hand.melds.size()); }

int shanten_within(const OwnHand& own_hand, KindSet kinds) {
  if (!own_hand.melded_kinds().is_subset_of(kinds)) return YakuDistances::kUnreachable;
  return missing_tiles(own_hand.tiles, sets_wanted(own_hand), kinds) - 1;
}

void add_honours(const OwnHand& own_hand, const SeatView& view, YakuDistances& distances) {
  const KindSet triplets = own_hand.melded_kinds() | own_hand.tiles.at_least(3);
  for (const Kind kind : (triplets | own_hand.tiles.at_least(2)) & kHonours) {
    const int han = view.honour_han(kind, view.seat());
    if (han == 0) continue;
    if (triplets.has(kind)) {
      distances.sure_han += han;
      distances.honour = shanten_within(own_hand, kEveryKind);
    } else if (view.unseen(kind) > 0 && sets_wanted(own_hand) > 0) {
      distances.honour = std::min(
          distances.honour,
          missing_tiles(own_hand.tiles, sets_wanted(own_hand) - 1, kEveryKind - KindSet::of(kind)));
    }
  }
}

int toitoi_shanten(const OwnHand& own_hand) {
  if (std::ranges::any_of(own_hand.melds, &Set::is_run)) return YakuDistances::kUnreachable;
  const int sets = sets_wanted(own_hand);
  const auto used = [&own_hand](int copies, int most) {
    return std::min(own_hand.tiles.at_least(copies).size(), most);
  };
  return (3 * sets) + 1 - used(1, sets + 1) - used(2, sets + 1) - used(3, sets);
}

int chanta_shanten(const OwnHand& own_hand) {
  const auto is_outside = [](const Set& set) { return set.kinds().intersects(kOrphans); };
  if (!std::ranges::all_of(own_hand.melds, is_outside)) return YakuDistances::kUnreachable;
  // A second copy of a two or a three would pass for a pair.
  TileCounts tiles = own_hand.tiles;
  for (const Kind kind : tiles.at_least(2) - kOrphans) {
    while (tiles[kind] > 1) tiles.remove(kind);
  }
  return missing_tiles(tiles, sets_wanted(own_hand),
                       kEveryKind - KindSet::in_each_suit(0b000111000)) -
         1;
}

/// The shanten towards a hand with the three runs that begin at `starts`.
int shanten_with_runs(const OwnHand& own_hand, KindSet starts, const SeatView& view) {
  for (const Set& meld : own_hand.melds) {
    if (meld.is_run()) starts.remove(meld.kind);
  }
  const KindSet wanted = starts | starts << 1 | starts << 2;
  const KindSet missing = wanted - own_hand.tiles.kinds();
  const int other_sets = sets_wanted(own_hand) - starts.size();
  if (other_sets < 0 || missing.size() > 4 || !missing.is_subset_of(view.live()))
    return YakuDistances::kUnreachable;
  TileCounts rest = own_hand.tiles;
  for (const Kind kind : wanted - missing) rest.remove(kind);
  return missing.size() + missing_tiles(rest, other_sets, kEveryKind) - 1;
}

YakuDistances yaku_distances_of(const OwnHand& own_hand, const SeatView& view) {
  YakuDistances distances{.toitoi = toitoi_shanten(own_hand), .chanta = chanta_shanten(own_hand)};
  add_honours(own_hand, view, distances);
  if (own_hand.closed() || view.rules().open_tanyao)
    distances.tanyao = shanten_within(own_hand, kEveryKind - kOrphans);
  for (int suit = 0; suit < kSuits; ++suit) {
    distances.honitsu =
        std::min(distances.honitsu, shanten_within(own_hand, kinds_of_suit(suit) | kHonours));
    distances.ittsu = std::min(
        distances.ittsu, shanten_with_runs(own_hand, KindSet(0b1001001) << (suit * kRanks), view));
  }
  for (int low = 0; low < kRanks - 2; ++low) {
    distances.sanshoku = std::min(
        distances.sanshoku, shanten_with_runs(own_hand, KindSet::in_each_suit(1U << low), view));
  }
  return distances;
}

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
