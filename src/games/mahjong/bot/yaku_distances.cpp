#include "games/mahjong/bot/yaku_distances.h"

#include <algorithm>

#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

int sets_wanted(const Holding& holding) { return 4 - static_cast<int>(holding.melds.size()); }

int shanten_within(const Holding& holding, KindSet kinds) {
  if (!holding.melded_kinds().within(kinds)) return Routes::kShut;
  return tiles_lacking(holding.tiles, sets_wanted(holding), kinds) - 1;
}

void add_honours(const Holding& holding, const Sight& sight, Routes& routes) {
  const KindSet triplets = holding.melded_kinds() | holding.tiles.at_least(3);
  for (const Kind kind : (triplets | holding.tiles.at_least(2)) & kHonours) {
    const int han = sight.honour_han(kind, sight.seat());
    if (han == 0) continue;
    if (triplets.has(kind)) {
      routes.sure_han += han;
      routes.honour = shanten_within(holding, kEveryKind);
    } else if (sight.unseen(kind) > 0 && sets_wanted(holding) > 0) {
      routes.honour = std::min(routes.honour, tiles_lacking(holding.tiles, sets_wanted(holding) - 1,
                                                            kEveryKind - KindSet::of(kind)));
    }
  }
}

int toitoi_shanten(const Holding& holding) {
  if (std::ranges::any_of(holding.melds, &Set::is_run)) return Routes::kShut;
  const int sets = sets_wanted(holding);
  const auto used = [&holding](int copies, int most) {
    return std::min(holding.tiles.at_least(copies).size(), most);
  };
  return (3 * sets) + 1 - used(1, sets + 1) - used(2, sets + 1) - used(3, sets);
}

int chanta_shanten(const Holding& holding) {
  const auto is_outside = [](const Set& set) { return set.kinds().meets(kOrphans); };
  if (!std::ranges::all_of(holding.melds, is_outside)) return Routes::kShut;
  // A second copy of a two or a three would pass for a pair.
  Counts tiles = holding.tiles;
  for (const Kind kind : tiles.at_least(2) - kOrphans) {
    while (tiles[kind] > 1) tiles.remove(kind);
  }
  return tiles_lacking(tiles, sets_wanted(holding),
                       kEveryKind - KindSet::in_each_suit(0b000111000)) -
         1;
}

/// With the three runs that begin at `starts`.
int shanten_with_runs(const Holding& holding, KindSet starts, const Sight& sight) {
  for (const Set& meld : holding.melds) {
    if (meld.is_run()) starts.remove(meld.kind);
  }
  const KindSet wanted = starts | starts << 1 | starts << 2;
  const KindSet missing = wanted - holding.tiles.kinds();
  const int other_sets = sets_wanted(holding) - starts.size();
  if (other_sets < 0 || missing.size() > 4 || !missing.within(sight.live())) return Routes::kShut;
  Counts rest = holding.tiles;
  for (const Kind kind : wanted - missing) rest.remove(kind);
  return missing.size() + tiles_lacking(rest, other_sets, kEveryKind) - 1;
}

}  // namespace

int Routes::nearest() const {
  return std::min({honour, tanyao, honitsu, toitoi, chanta, sanshoku, ittsu});
}

Routes routes_of(const Holding& holding, const Sight& sight) {
  Routes routes{.toitoi = toitoi_shanten(holding), .chanta = chanta_shanten(holding)};
  add_honours(holding, sight, routes);
  if (holding.closed() || sight.rules().open_tanyao)
    routes.tanyao = shanten_within(holding, kEveryKind - kOrphans);
  for (int suit = 0; suit < kSuits; ++suit) {
    routes.honitsu =
        std::min(routes.honitsu, shanten_within(holding, kinds_of_suit(suit) | kHonours));
    routes.ittsu = std::min(
        routes.ittsu, shanten_with_runs(holding, KindSet(0b1001001) << (suit * kRanks), sight));
  }
  for (int low = 0; low < kRanks - 2; ++low) {
    routes.sanshoku = std::min(routes.sanshoku,
                               shanten_with_runs(holding, KindSet::in_each_suit(1U << low), sight));
  }
  return routes;
}

}  // namespace parlor::mahjong::bot
