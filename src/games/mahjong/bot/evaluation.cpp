#include "games/mahjong/bot/evaluation.h"

#include <algorithm>

#include "games/mahjong/bot/ranks.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// The most useful tiles that a discard can leave, once `drawn` has come.
int most_useful_after(const Counts& tiles, Kind drawn, const Sight& sight) {
  const Counts more = tiles.with(drawn);
  int most = 0;
  for (const Kind spare : spare_kinds(more) - KindSet::of(drawn)) {
    const KindSet useful = useful_kinds(more.without(spare));
    most = std::max(most, sight.unseen(useful) - (useful.has(drawn) ? 1 : 0));
  }
  return most;
}

void look_one_draw_ahead(Prospect& prospect, const Sight& sight) {
  const Counts& tiles = prospect.holding.tiles;
  const KindSet near = within_two(tiles.kinds());
  int next = 0;
  int wide = 0;
  int growth = 0;
  for (const Kind drawn : (near | prospect.useful_kinds) & sight.live()) {
    const int copies = sight.unseen(drawn);
    if (!prospect.useful_kinds.has(drawn)) {
      growth += copies * std::max(0, most_useful_after(tiles, drawn, sight) - prospect.useful);
    } else if (prospect.shanten > 0) {
      const int useful = most_useful_after(tiles, drawn, sight);
      next += copies * useful;
      wide += useful >= 5 ? copies : 0;
    }
  }
  prospect.next_useful = next / std::max(1.0, 1.0 * prospect.useful);
  prospect.wide_share = wide / std::max(1.0, 1.0 * prospect.useful);
  prospect.growth = 1.0 * growth / sight.unseen(kEveryKind);
}

void look_into(Prospect& prospect, Forecaster& forecaster, const Sight& sight) {
  prospect.studied = true;
  look_one_draw_ahead(prospect, sight);
  const Counts& tiles = prospect.holding.tiles;
  if (prospect.shanten <= Forecaster::kFarthest)
    prospect.forecast = forecaster.of(tiles, prospect.shanten);
  if (prospect.shanten > 0) return;
  for (const Kind wait : prospect.useful_kinds & sight.live()) {
    const Prizes prizes = forecaster.prizes(tiles, wait);
    const double share = 1.0 * sight.unseen(wait) / prospect.useful;
    prospect.prizes.riichi += share * prizes.riichi;
    prospect.prizes.quiet += share * prizes.quiet;
    prospect.yaku_share += prizes.quiet > 0 ? share : 0;
  }
}

}  // namespace

Prospect glance_at(const Holding& holding, const Sight& sight) {
  const KindSet useful = useful_kinds(holding.tiles);
  return {.holding = holding,
          .shanten = shanten(holding.tiles),
          .useful_kinds = useful,
          .useful = sight.unseen(useful),
          .routes = routes_of(holding, sight)};
}

Prospect study(const Holding& holding, const Sight& sight) {
  Prospect prospect = glance_at(holding, sight);
  Forecaster forecaster(holding, sight);
  look_into(prospect, forecaster, sight);
  return prospect;
}

std::vector<Parting> glance_at_discards(const Holding& holding, KindSet barred,
                                        const Sight& sight) {
  std::vector<Parting> partings;
  for (const Face face : holding.faces(kEveryKind - barred))
    partings.push_back({face, glance_at(holding.after({Action::Type::kDiscard, face}), sight)});
  return partings;
}

std::vector<Parting> study_discards(const Holding& holding, KindSet barred, const Sight& sight) {
  std::vector<Parting> partings = glance_at_discards(holding, barred, sight);
  // Going back a step can pay where the hand is nearly ready, or has no yaku on its shortest way.
  int to_win = Routes::kShut;
  for (const Parting& parting : partings)
    to_win = std::min(to_win, parting.prospect.shanten_to_win());
  Forecaster forecaster(holding, sight);
  for (Parting& parting : partings) {
    if (parting.prospect.shanten <= std::max(1, to_win))
      look_into(parting.prospect, forecaster, sight);
  }
  return partings;
}

}  // namespace parlor::mahjong::bot
