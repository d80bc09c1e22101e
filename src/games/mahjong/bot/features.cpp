#include "games/mahjong/bot/features.h"

#include <algorithm>
#include <cmath>

#include "games/mahjong/bot/ranks.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// From -1 to 1, and 0 where they are equal.
double contrast(double a, double b) { return a + b > 0 ? (a - b) / (a + b) : 0; }

/// Falls from 1 to 0 as a gap in points grows.
double nearness(int gap) { return 6000.0 / (6000 + gap); }

void add_placement(Features& features, const Sight& sight) {
  const Standing& standing = sight.round().standing();
  const auto seats = static_cast<int>(sight.rules().seats);
  const int own = standing.scores[sight.seat()];
  int ahead = 0;
  double above = 0;
  double below = 0;
  int sum = 0;
  for (Seat other = 0; other < sight.rules().seats; ++other) {
    const int gap = standing.scores[other] - own;
    sum += gap;
    if (other == sight.seat()) continue;
    const bool leads = gap > 0 || (gap == 0 && other < sight.seat());
    ahead += leads ? 1 : 0;
    double& side = leads ? above : below;
    side = std::max(side, nearness(std::abs(gap)));
  }
  const int hands_left = std::max(
      0, ((sight.rules().winds - standing.wind) * seats) - 1 - static_cast<int>(standing.dealer));
  const double lateness = 1.0 / (1 + hands_left);
  features.add(lateness);
  features.add(-sum / (15000.0 * seats));
  for (const double sign : {ahead == 0 ? 1.0 : 0.0, ahead == seats - 1 ? 1.0 : 0.0, above, below}) {
    features.add(sign);
    features.add(sign * lateness);
  }
}

void add_table(Features& features, const Sight& sight, const Threats& threats) {
  const Standing& standing = sight.round().standing();
  features.flag(sight.rules().three_players());
  features.flag(standing.dealer == sight.seat());
  features.add(sight.draws_left() / 10);
  features.add(std::max(0.0, 1 - (sight.draws_left() / 5)));
  features.add(std::max(0.0, 1 - (static_cast<double>(sight.hand().river.size()) / 5)));
  features.add(std::min(2.0, (standing.sticks + (0.3 * standing.honba)) / 2));
  add_placement(features, sight);
  const Threats::Threat& chief = threats.chief();
  features.add(chief.tenpai);
  features.add(threats.tenpai() - chief.tenpai);
  features.add(chief.tenpai * chief.cost / 8000);
  features.flag(sight.round().hand(chief.seat).in_riichi());
  features.flag(sight.round().hand(chief.seat).ippatsu);
}

void add_speed(Features& features, const Prospect& prospect, const Sight& sight) {
  const Counts& tiles = prospect.holding.tiles;
  features.one_of(prospect.shanten, 5);
  features.add(std::sqrt(prospect.useful) / 4);
  features.add(prospect.useful_kinds.size() / 10.0);
  features.add(sight.unseen(prospect.useful_kinds & tiles.at_least(2)) / 4.0);
  features.add(std::sqrt(prospect.next_useful) / 4);
  features.add(prospect.wide_share);
  features.add(std::sqrt(prospect.growth));
  features.flag(prospect.furiten());
  features.add(regular_shanten(tiles) - prospect.shanten);
  features.add(std::sqrt(sight.unseen(regular_useful_kinds(tiles))) / 4);
  features.add(tiles.at_least(2).size() / 3.0);
  features.flag(tiles.at_least(2).empty());
  const KindSet held = tiles.kinds();
  const KindSet runs = held & held >> 1 & held >> 2 & kRunStarts;
  const KindSet loose = held - (runs | runs << 1 | runs << 2);
  features.add((loose & loose >> 1 & KindSet::in_each_suit(0b001111110)).size() / 2.0);
  features.add(sight.unseen(run_completions(held) - held) / 16.0);
}

/// Its finished sets, its lone tiles, and the dora that it could use.
void add_material(Features& features, const Prospect& prospect, const Sight& sight) {
  const Counts& tiles = prospect.holding.tiles;
  for (const int fewer : {1, 2, 3})
    features.add(tiles_lacking(tiles, std::max(0, (tiles.size() / 3) - fewer), kEveryKind) / 2.0);
  std::array<int, 3> lone{};
  for (const Kind kind : tiles.kinds() - tiles.at_least(2)) {
    const KindSet itself = KindSet::of(kind);
    if (!(within_two(itself) - itself).meets(tiles.kinds())) ++lone[(depth_of(kind) + 2) / 3];
  }
  for (const int count : lone) features.add(count / 2.0);
  features.add(sight.unseen(prospect.useful_kinds & sight.dora()) / 4.0);
  features.flag(within_two(tiles.kinds()).meets(sight.dora()));
  const KindSet fives = sight.rules().red_fives ? KindSet::in_each_suit(0b000010000) : KindSet();
  features.add(sight.unseen(prospect.useful_kinds & fives) / 6.0);
  const KindSet singles = tiles.kinds() - tiles.at_least(2);
  features.add(1.0 * sight.unseen(singles) / (2 * std::max(1, singles.size())));
}

void add_value(Features& features, const Prospect& prospect, const Sight& sight) {
  const Holding& holding = prospect.holding;
  const Routes& routes = prospect.routes;
  const auto add_route = [&](int shanten, double reach) {
    features.add(std::max(0.0, 1 - ((shanten - prospect.shanten) / reach)));
  };
  for (const int route : {routes.honour, routes.tanyao, routes.toitoi, routes.chanta,
                          routes.sanshoku, routes.ittsu, routes.nearest()})
    add_route(route, 3);
  add_route(routes.honitsu, 4);
  add_route(holding.melds.empty() ? seven_pairs_shanten(holding.tiles) : Routes::kShut, 2);
  add_route(holding.melds.empty() ? thirteen_orphans_shanten(holding.tiles) : Routes::kShut, 2);
  features.add(std::min(prospect.shanten_to_win(), 6) / 3.0);
  features.add(std::min(routes.honitsu, 7) / 4.0);
  features.flag(routes.sure_han > 0);
  int value_pairs = 0;
  for (const Kind kind : holding.tiles.at_least(2) & kHonours & sight.live())
    value_pairs += sight.honour_han(kind, sight.seat());
  features.add(value_pairs / 2.0);
  features.add(std::min(holding.dora(sight), 6) / 2.0);
  features.add((holding.tiles.kinds() & kOrphans).size() / 4.0);
  features.flag(holding.closed());
  features.add(static_cast<double>(holding.melds.size()) / 2);
  for (const Forecast::Line line : {prospect.forecast.closed, prospect.forecast.open}) {
    features.add(2 * std::sqrt(line.chance));
    features.add(std::sqrt(line.worth / 1500));
  }
  features.add(prospect.yaku_share);
  features.add(std::sqrt(prospect.prizes.quiet / 4000));
}

/// How well the hand could fold later.
void add_shelter(Features& features, const Holding& holding, const Threats& threats) {
  double safe_now = 0;
  double safe_later = 0;
  for (const Kind kind : holding.tiles.kinds()) {
    safe_now += holding.tiles[kind] * std::max(0.0, 1 - (threats.chief().waits[kind] / 0.04));
    safe_later += holding.tiles[kind] * std::max(0.0, 1 - (threats.exposure(kind) / 0.03));
  }
  features.add(std::sqrt(safe_now / 2));
  features.add(std::sqrt(safe_later / 2));
}

void add_prospect(Features& features, const Prospect& prospect, const Sight& sight,
                  const Threats& threats) {
  add_speed(features, prospect, sight);
  add_material(features, prospect, sight);
  add_value(features, prospect, sight);
  add_shelter(features, prospect.holding, threats);
}

void add_risk(Features& features, std::optional<Face> discard, const Threats& threats) {
  const Kind kind = discard.value_or(Face()).kind();
  for (const double risk : {threats.danger(kind) * 16, threats.toll(kind) / 400,
                            threats.exposure(kind) * 16, threats.chief().waits[kind] * 16})
    features.add(discard ? std::sqrt(risk) : 0);
  features.add(discard ? threats.toll(kind) / 500 : 0);
}

/// The figures by which prospects are compared.
std::array<double, 8> merits_of(const Prospect& prospect) {
  const Forecast& forecast = prospect.forecast;
  return {1.0 * prospect.useful,
          prospect.useful * prospect.next_useful,
          prospect.studied ? prospect.useful + (3 * prospect.growth) : 0,
          forecast.chance(),
          forecast.worth(),
          forecast.closed.worth,
          forecast.open.worth,
          forecast.closed.chance};
}

void add_comparison(Features& features, const Prospect& prospect,
                    std::span<const Parting> partings) {
  // The first figures mean the same only at the same shanten.
  constexpr std::size_t kCountsOfTiles = 3;
  const auto merits = merits_of(prospect);
  auto best = merits;
  int least = prospect.shanten;
  int least_to_win = prospect.shanten_to_win();
  for (const Parting& parting : partings) {
    least = std::min(least, parting.prospect.shanten);
    least_to_win = std::min(least_to_win, parting.prospect.shanten_to_win());
    const auto other = merits_of(parting.prospect);
    for (std::size_t i = parting.prospect.shanten == prospect.shanten ? 0 : kCountsOfTiles;
         i < best.size(); ++i)
      best[i] = std::max(best[i], other[i]);
  }
  features.flag(prospect.shanten > least);
  features.flag(prospect.shanten_to_win() > least_to_win);
  features.flag(prospect.studied);
  features.one_of(least, 4);
  for (std::size_t i = 0; i < best.size(); ++i)
    features.add(2 * std::sqrt(contrast(best[i], merits[i])));
  features.add(2 * std::sqrt(best[kCountsOfTiles]));
  features.add(std::sqrt(best[kCountsOfTiles + 1] / 1500));
}

void add_tile(Features& features, Face face, const Holding& holding, const Sight& sight) {
  const Kind kind = face.kind();
  features.one_of(depth_of(kind), 6);
  features.one_of(holding.tiles[kind] - 1, 3);
  features.one_of(sight.unseen(kind), 4);
  features.flag(face.red());
  features.add(sight.dora(kind));
  features.add(sight.honour_han(kind, sight.seat()));
  features.flag(holding.discarded.has(kind));
}

void add_surroundings(Features& features, Kind kind, const Holding& holding, const Sight& sight) {
  for (const int ranks : {-3, -2, -1, 1, 2, 3, 4}) {
    const KindSet near = shifted(kind, ranks * inward(kind));
    features.flag(near.meets(holding.tiles.kinds()));
    features.flag(near.meets(holding.tiles.at_least(2)));
    if (std::abs(ranks) > 2) continue;
    features.add(sight.unseen(near) / 4.0);
    features.flag(near.meets(sight.dora()));
    features.flag(near.meets(holding.discarded));
  }
  const KindSet itself = KindSet::of(kind);
  const KindSet reach = within_two(itself);
  features.flag(!(reach - itself).meets(holding.tiles.kinds()) && holding.tiles[kind] == 1);
  features.flag(reach.meets(holding.reds));
  int in_suit = 0;
  for (const Kind other : holding.tiles.kinds() & kinds_of_suit(suit_of(kind)))
    in_suit += holding.tiles[other];
  features.add(in_suit / 5.0);
  features.flag(holding.melded_kinds().meets(kinds_of_suit(suit_of(kind))));
}

/// Among equal tiles, players have an order that they are used to.
void add_habits(Features& features, Kind kind, const Sight& sight) {
  const Round& round = sight.round();
  features.flag(round.drawn() && round.drawn().kind() == kind);
  for (std::size_t steps = 0; steps < kMostSeats; ++steps)
    features.flag(steps < sight.rules().seats &&
                  kind == round.wind_of(sight.rules().next(sight.seat(), steps)));
  for (Kind honour = kEast; honour < kKinds; ++honour) features.flag(kind == honour);
  features.flag(suit_of(kind) == 0);
  features.flag(suit_of(kind) == 2);
  features.flag(inward(kind) < 0);

  const auto& river = sight.hand().river;
  const KindSet last =
      river.empty() || river.back().drawn ? KindSet() : KindSet::of(river.back().tile.kind());
  features.flag(last.has(kind));
  features.flag(within_two(last).has(kind));
  int just_gone = 0;
  for (Seat other = 0; other < sight.rules().seats; ++other) {
    const auto& theirs = round.hand(other).river;
    just_gone +=
        other != sight.seat() && !theirs.empty() && theirs.back().tile.kind() == kind ? 1 : 0;
  }
  features.add(just_gone);
}

}  // namespace

std::vector<Features> discard_features(const Holding& holding, std::span<const Parting> partings,
                                       const Sight& sight, const Threats& threats) {
  Features table;
  add_table(table, sight, threats);
  double least_toll = threats.toll(partings.front().face.kind());
  for (const Parting& parting : partings)
    least_toll = std::min(least_toll, threats.toll(parting.face.kind()));

  std::vector<Features> all(partings.size(), table);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto& [face, prospect] = partings[i];
    add_prospect(all[i], prospect, sight, threats);
    add_comparison(all[i], prospect, partings);
    add_risk(all[i], face, threats);
    all[i].add(std::sqrt((threats.toll(face.kind()) - least_toll) / 200));
    add_tile(all[i], face, holding, sight);
    add_surroundings(all[i], face.kind(), holding, sight);
    add_habits(all[i], face.kind(), sight);
    all[i].flag(prospect.useful_kinds.has(face.kind()));
  }
  return all;
}

Features riichi_features(const Parting& parting, const Sight& sight, const Threats& threats) {
  const Prospect& prospect = parting.prospect;
  Features features;
  add_table(features, sight, threats);
  add_prospect(features, prospect, sight, threats);
  add_risk(features, parting.face, threats);
  features.add(std::sqrt(prospect.prizes.riichi / 4000));
  // It was tenpai at its last discard, and did not declare then.
  const bool held_back = !sight.hand().waits.empty() && !sight.hand().river.empty() &&
                         sight.play().log().back().seat != sight.seat();
  features.flag(held_back);
  features.flag(held_back && sight.hand().waits == prospect.useful_kinds);
  const KindSet own = prospect.holding.discarded & kSuited;
  for (const KindSet kinds :
       {kHonours, kTerminals, KindSet::in_each_suit(0b000111000), sight.dora(),
        (own & KindSet::in_each_suit(0b000111000)) << 3 |
            (own & KindSet::in_each_suit(0b000111000)) >> 3})
    features.add(sight.unseen(prospect.useful_kinds & kinds) / 3.0);
  return features;
}

Features meld_features(const Melding& melding, const Prospect& without, const Sight& sight,
                       const Threats& threats) {
  using enum Action::Type;
  const Prospect& with = melding.prospect;
  Features features;
  add_table(features, sight, threats);
  add_prospect(features, with, sight, threats);
  add_prospect(features, without, sight, threats);
  add_risk(features, melding.discard, threats);
  for (const Action::Type type : {kChi, kPon, kKan, kAnkan, kKakan, kKita})
    features.flag(melding.action.type == type);
  features.one_of(with.shanten - without.shanten + 1, 3);
  features.one_of(with.shanten_to_win() - without.shanten_to_win() + 1, 3);
  const auto gained = merits_of(with);
  const auto given_up = merits_of(without);
  for (std::size_t i = 0; i < gained.size(); ++i)
    features.add(2 * contrast(gained[i], given_up[i]));

  const Tile offered = sight.round().offered();
  const Face own = melding.action.type == kKita ? Face(kNorth) : melding.action.face;
  add_tile(features, offered ? offered.face() : own, without.holding, sight);
  const bool is_chi = melding.action.type == kChi;
  features.flag(is_chi && swaps_after(melding.action, offered.kind()).size() > 1);
  features.flag(offered && sight.rules().next(sight.round().turn()) == sight.seat());
  features.add(with.holding.dora(sight) - without.holding.dora(sight));
  features.add(with.routes.sure_han - without.routes.sure_han);
  return features;
}

}  // namespace parlor::mahjong::bot
