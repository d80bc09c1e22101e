#include "games/mahjong/bot/yaku_distances.h"

#include <algorithm>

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

}  // namespace

int YakuDistances::nearest() const {
  return std::min({honour, tanyao, honitsu, toitoi, chanta, sanshoku, ittsu});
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

}  // namespace parlor::mahjong::bot
