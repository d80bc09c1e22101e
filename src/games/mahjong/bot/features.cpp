#include "games/mahjong/bot/features.h"

#include <algorithm>
#include <cmath>

#include "games/mahjong/bot/hand/ranks.h"
#include "games/mahjong/rules/shanten.h"

namespace parlor::mahjong::bot {
namespace {

/// From -1 to 1, and 0 where they are equal.
double contrast(double a, double b) { return a + b > 0 ? (a - b) / (a + b) : 0; }

/// Falls from 1 to 0 as a gap in points grows.
double nearness(int gap) { return 6000.0 / (6000 + gap); }

void add_placement(Features& features, const SeatView& view) {
  const Scoreboard& scoreboard = view.round().scoreboard();
  const auto seats = static_cast<int>(view.rules().seats);
  const int own = scoreboard.scores[view.seat()];
  int ahead = 0;
  double above = 0;
  double below = 0;
  int sum = 0;
  for (Seat other = 0; other < view.rules().seats; ++other) {
    const int gap = scoreboard.scores[other] - own;
    sum += gap;
    if (other == view.seat()) continue;
    const bool leads = gap > 0 || (gap == 0 && other < view.seat());
    ahead += leads ? 1 : 0;
    double& side = leads ? above : below;
    side = std::max(side, nearness(std::abs(gap)));
  }
  const int hands_left = std::max(0, ((view.rules().winds - scoreboard.wind) * seats) - 1 -
                                         static_cast<int>(scoreboard.dealer));
  const double lateness = 1.0 / (1 + hands_left);
  features.add(lateness);
  features.add(-sum / (15000.0 * seats));
  for (const double sign : {ahead == 0 ? 1.0 : 0.0, ahead == seats - 1 ? 1.0 : 0.0, above, below}) {
    features.add(sign);
    features.add(sign * lateness);
  }
}

void add_table(Features& features, const SeatView& view, const Threats& threats) {
  const Scoreboard& scoreboard = view.round().scoreboard();
  features.flag(view.rules().three_players());
  features.flag(scoreboard.dealer == view.seat());
  features.add(view.draws_left() / 10);
  features.add(std::max(0.0, 1 - (view.draws_left() / 5)));
  features.add(std::max(0.0, 1 - (static_cast<double>(view.hand().river.size()) / 5)));
  features.add(std::min(2.0, (scoreboard.sticks + (0.3 * scoreboard.honba)) / 2));
  add_placement(features, view);
  const Threats::Threat& worst = threats.worst();
  features.add(worst.tenpai);
  features.add(threats.tenpai() - worst.tenpai);
  features.add(worst.tenpai * worst.cost / 8000);
  features.flag(view.round().hand(worst.seat).in_riichi());
  features.flag(view.round().hand(worst.seat).ippatsu);
}

void add_speed(Features& features, const Evaluation& evaluation, const SeatView& view) {
  const TileCounts& tiles = evaluation.own_hand.tiles;
  features.one_of(evaluation.shanten, 5);
  features.add(std::sqrt(evaluation.useful) / 4);
  features.add(evaluation.useful_kinds.size() / 10.0);
  features.add(view.unseen(evaluation.useful_kinds & tiles.at_least(2)) / 4.0);
  features.add(std::sqrt(evaluation.next_useful) / 4);
  features.add(evaluation.wide_share);
  features.add(std::sqrt(evaluation.growth));
  features.flag(evaluation.furiten());
  features.add(regular_shanten(tiles) - evaluation.shanten);
  features.add(std::sqrt(view.unseen(regular_useful_kinds(tiles))) / 4);
  features.add(tiles.at_least(2).size() / 3.0);
  features.flag(tiles.at_least(2).empty());
  const KindSet held = tiles.kinds();
  const KindSet runs = held & held >> 1 & held >> 2 & kRunStarts;
  const KindSet loose = held - (runs | runs << 1 | runs << 2);
  features.add((loose & loose >> 1 & KindSet::in_each_suit(0b001111110)).size() / 2.0);
  features.add(view.unseen(run_completions(held) - held) / 16.0);
}

/// Describes the hand's finished sets, its isolated tiles, and the dora that it could use.
void add_material(Features& features, const Evaluation& evaluation, const SeatView& view) {
  const TileCounts& tiles = evaluation.own_hand.tiles;
  for (const int fewer : {1, 2, 3})
    features.add(missing_tiles(tiles, std::max(0, (tiles.size() / 3) - fewer), kEveryKind) / 2.0);
  std::array<int, 3> lone{};
  for (const Kind kind : tiles.kinds() - tiles.at_least(2)) {
    const KindSet itself = KindSet::of(kind);
    if (!(within_two(itself) - itself).intersects(tiles.kinds()))
      ++lone[(centrality_of(kind) + 2) / 3];
  }
  for (const int count : lone) features.add(count / 2.0);
  features.add(view.unseen(evaluation.useful_kinds & view.dora()) / 4.0);
  features.flag(within_two(tiles.kinds()).intersects(view.dora()));
  const KindSet fives = view.rules().red_fives.kinds();
  features.add(view.unseen(evaluation.useful_kinds & fives) / 6.0);
  const KindSet singles = tiles.kinds() - tiles.at_least(2);
  features.add(1.0 * view.unseen(singles) / (2 * std::max(1, singles.size())));
}

void add_value(Features& features, const Evaluation& evaluation, const SeatView& view) {
  const OwnHand& own_hand = evaluation.own_hand;
  const YakuDistances& distances = evaluation.distances;
  const auto add_distance = [&](int shanten, double reach) {
    features.add(std::max(0.0, 1 - ((shanten - evaluation.shanten) / reach)));
  };
  for (const int distance : {distances.honour, distances.tanyao, distances.toitoi, distances.chanta,
                             distances.sanshoku, distances.ittsu, distances.nearest()})
    add_distance(distance, 3);
  add_distance(distances.honitsu, 4);
  add_distance(
      own_hand.melds.empty() ? seven_pairs_shanten(own_hand.tiles) : YakuDistances::kUnreachable,
      2);
  add_distance(own_hand.melds.empty() ? thirteen_orphans_shanten(own_hand.tiles)
                                      : YakuDistances::kUnreachable,
               2);
  features.add(std::min(evaluation.shanten_to_win(), 6) / 3.0);
  features.add(std::min(distances.honitsu, 7) / 4.0);
  features.flag(distances.sure_han > 0);
  int value_pairs = 0;
  for (const Kind kind : own_hand.tiles.at_least(2) & kHonours & view.live())
    value_pairs += view.honour_han(kind, view.seat());
  features.add(value_pairs / 2.0);
  features.add(std::min(own_hand.dora(view), 6) / 2.0);
  features.add((own_hand.tiles.kinds() & kOrphans).size() / 4.0);
  features.flag(own_hand.closed());
  features.add(static_cast<double>(own_hand.melds.size()) / 2);
  for (const Forecast::Estimate line : {evaluation.forecast.closed, evaluation.forecast.open}) {
    features.add(2 * std::sqrt(line.chance));
    features.add(std::sqrt(line.expected_points / 1500));
  }
  features.add(evaluation.yaku_share);
  features.add(std::sqrt(evaluation.win_points.dama / 4000));
}

/// Describes how many safe tiles the hand has for folding later.
void add_safe_tiles(Features& features, const OwnHand& own_hand, const Threats& threats) {
  double safe_now = 0;
  double safe_later = 0;
  for (const Kind kind : own_hand.tiles.kinds()) {
    safe_now += own_hand.tiles[kind] * std::max(0.0, 1 - (threats.worst().waits[kind] / 0.04));
    safe_later += own_hand.tiles[kind] * std::max(0.0, 1 - (threats.exposure(kind) / 0.03));
  }
  features.add(std::sqrt(safe_now / 2));
  features.add(std::sqrt(safe_later / 2));
}

void add_evaluation(Features& features, const Evaluation& evaluation, const SeatView& view,
                    const Threats& threats) {
  add_speed(features, evaluation, view);
  add_material(features, evaluation, view);
  add_value(features, evaluation, view);
  add_safe_tiles(features, evaluation.own_hand, threats);
}

void add_risk(Features& features, std::optional<Face> discard, const Threats& threats) {
  const Kind kind = discard.value_or(Face()).kind();
  for (const double risk : {threats.danger(kind) * 16, threats.expected_loss(kind) / 400,
                            threats.exposure(kind) * 16, threats.worst().waits[kind] * 16})
    features.add(discard ? std::sqrt(risk) : 0);
  features.add(discard ? threats.expected_loss(kind) / 500 : 0);
}

/// The figures by which evaluations are compared.
std::array<double, 8> metrics_of(const Evaluation& evaluation) {
  const Forecast& forecast = evaluation.forecast;
  return {1.0 * evaluation.useful,
          evaluation.useful * evaluation.next_useful,
          evaluation.has_lookahead ? evaluation.useful + (3 * evaluation.growth) : 0,
          forecast.chance(),
          forecast.expected_points(),
          forecast.closed.expected_points,
          forecast.open.expected_points,
          forecast.closed.chance};
}

void add_comparison(Features& features, const Evaluation& evaluation,
                    std::span<const DiscardOption> discard_options) {
  // The first figures mean the same only at the same shanten.
  constexpr std::size_t kCountsOfTiles = 3;
  const auto metrics = metrics_of(evaluation);
  auto best = metrics;
  int least = evaluation.shanten;
  int least_to_win = evaluation.shanten_to_win();
  for (const DiscardOption& option : discard_options) {
    least = std::min(least, option.evaluation.shanten);
    least_to_win = std::min(least_to_win, option.evaluation.shanten_to_win());
    const auto other = metrics_of(option.evaluation);
    for (std::size_t i = option.evaluation.shanten == evaluation.shanten ? 0 : kCountsOfTiles;
         i < best.size(); ++i)
      best[i] = std::max(best[i], other[i]);
  }
  features.flag(evaluation.shanten > least);
  features.flag(evaluation.shanten_to_win() > least_to_win);
  features.flag(evaluation.has_lookahead);
  features.one_of(least, 4);
  for (std::size_t i = 0; i < best.size(); ++i)
    features.add(2 * std::sqrt(contrast(best[i], metrics[i])));
  features.add(2 * std::sqrt(best[kCountsOfTiles]));
  features.add(std::sqrt(best[kCountsOfTiles + 1] / 1500));
}

void add_tile(Features& features, Face face, const OwnHand& own_hand, const SeatView& view) {
  const Kind kind = face.kind();
  features.one_of(centrality_of(kind), 6);
  features.one_of(own_hand.tiles[kind] - 1, 3);
  features.one_of(view.unseen(kind), 4);
  features.flag(face.red());
  features.add(view.dora(kind));
  features.add(view.honour_han(kind, view.seat()));
  features.flag(own_hand.discarded.has(kind));
}

void add_nearby_tiles(Features& features, Kind kind, const OwnHand& own_hand,
                      const SeatView& view) {
  for (const int ranks : {-3, -2, -1, 1, 2, 3, 4}) {
    const KindSet near = shifted(kind, ranks * inward(kind));
    features.flag(near.intersects(own_hand.tiles.kinds()));
    features.flag(near.intersects(own_hand.tiles.at_least(2)));
    if (std::abs(ranks) > 2) continue;
    features.add(view.unseen(near) / 4.0);
    features.flag(near.intersects(view.dora()));
    features.flag(near.intersects(own_hand.discarded));
  }
  const KindSet itself = KindSet::of(kind);
  const KindSet reach = within_two(itself);
  features.flag(!(reach - itself).intersects(own_hand.tiles.kinds()) && own_hand.tiles[kind] == 1);
  features.flag(reach.intersects(own_hand.reds.kinds()));
  int in_suit = 0;
  for (const Kind other : own_hand.tiles.kinds() & kinds_of_suit(suit_of(kind)))
    in_suit += own_hand.tiles[other];
  features.add(in_suit / 5.0);
  features.flag(own_hand.melded_kinds().intersects(kinds_of_suit(suit_of(kind))));
}

/// Players have habits in choosing between equally good discards, and these features capture them.
void add_tie_breakers(Features& features, Kind kind, const SeatView& view) {
  const Round& round = view.round();
  features.flag(round.drawn() && round.drawn().kind() == kind);
  for (std::size_t steps = 0; steps < kMaxPlayers; ++steps)
    features.flag(steps < view.rules().seats &&
                  kind == round.wind_of(view.rules().next(view.seat(), steps)));
  for (Kind honour = kEast; honour < kKinds; ++honour) features.flag(kind == honour);
  features.flag(suit_of(kind) == 0);
  features.flag(suit_of(kind) == 2);
  features.flag(inward(kind) < 0);

  const auto& river = view.hand().river;
  const KindSet last =
      river.empty() || river.back().drawn ? KindSet() : KindSet::of(river.back().tile.kind());
  features.flag(last.has(kind));
  features.flag(within_two(last).has(kind));
  int just_gone = 0;
  for (Seat other = 0; other < view.rules().seats; ++other) {
    const auto& theirs = round.hand(other).river;
    just_gone +=
        other != view.seat() && !theirs.empty() && theirs.back().tile.kind() == kind ? 1 : 0;
  }
  features.add(just_gone);
}

/// Describes how readily the others give up the tiles that the hand needs.
void add_useful_kinds(Features& features, const Evaluation& evaluation, const SeatView& view) {
  const KindSet middle = KindSet::in_each_suit(0b000111000);
  const KindSet own = evaluation.own_hand.discarded & middle;
  for (const KindSet kinds : {kHonours, kTerminals, middle, view.dora(), own << 3 | own >> 3})
    features.add(view.unseen(evaluation.useful_kinds & kinds) / 3.0);
}

void add_opponents(Features& features, const Evaluation& evaluation, const SeatView& view,
                   const Threats& threats) {
  double thrown = 0;
  for (std::size_t i = 0; i < kMaxPlayers - 1; ++i) {
    const bool seated = i < threats.all().size();
    const Threats::Threat& threat = threats.all()[seated ? i : 0];
    const Hand& hand = view.round().hand(threat.seat);
    const KindSet near_discards = beside(hand.discarded) | hand.discarded;
    for (const double value :
         {threat.tenpai, threat.cost / 8000, hand.in_riichi() ? 1.0 : 0.0,
          view.round().scoreboard().dealer == threat.seat ? 1.0 : 0.0,
          static_cast<double>(hand.melds.size()) / 2, (hand.discarded - kOrphans).size() / 5.0,
          std::sqrt(view.unseen(evaluation.useful_kinds & near_discards)) / 3})
      features.add(seated ? value : 0);
    if (seated) thrown += threat.tenpai * view.unseen(evaluation.useful_kinds & hand.discarded);
  }
  features.add(std::sqrt(thrown) / 2);
}

/// Describes the danger of the tiles that the hand would discard to fold, and to go on.
void add_later_risks(Features& features, const Afterstate& option, const Threats& threats) {
  const TileCounts& tiles = option.evaluation.own_hand.tiles;
  StaticVector<double, 14> now;
  StaticVector<double, 14> later;
  double spare = 0;
  for (const Kind kind : tiles.kinds()) {
    // Once one copy has passed, the others are safe.
    const bool passed = option.discard && option.discard->kind() == kind;
    for (int copy = 0; copy < tiles[kind]; ++copy) {
      now.push_back(passed ? 0 : threats.danger(kind) / tiles[kind]);
      later.push_back(threats.exposure(kind) / tiles[kind]);
    }
    const KindSet itself = KindSet::of(kind);
    if (!passed && tiles[kind] == 1 && !(within_two(itself) - itself).intersects(tiles.kinds()))
      spare += threats.danger(kind);
  }
  std::ranges::sort(now);
  std::ranges::sort(later);
  for (const std::size_t rank : {0, 1, 2, 4, 7})
    features.add(4 * std::sqrt(now[std::min(rank, now.size() - 1)]));
  for (const std::size_t rank : {0, 1, 3})
    features.add(4 * std::sqrt(later[std::min(rank, later.size() - 1)]));
  features.add(4 * std::sqrt(spare));
}

}  // namespace

std::vector<Features> discard_features(const OwnHand& own_hand,
                                       std::span<const DiscardOption> discard_options,
                                       const SeatView& view, const Threats& threats) {
  Features table;
  add_table(table, view, threats);
  double least_loss = threats.expected_loss(discard_options.front().face.kind());
  for (const DiscardOption& option : discard_options)
    least_loss = std::min(least_loss, threats.expected_loss(option.face.kind()));

  std::vector<Features> all(discard_options.size(), table);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto& [face, evaluation] = discard_options[i];
    add_evaluation(all[i], evaluation, view, threats);
    add_comparison(all[i], evaluation, discard_options);
    add_risk(all[i], face, threats);
    all[i].add(std::sqrt((threats.expected_loss(face.kind()) - least_loss) / 200));
    add_tile(all[i], face, own_hand, view);
    add_nearby_tiles(all[i], face.kind(), own_hand, view);
    add_tie_breakers(all[i], face.kind(), view);
    all[i].flag(evaluation.useful_kinds.has(face.kind()));
  }
  return all;
}

Features riichi_features(const DiscardOption& option, const SeatView& view,
                         const Threats& threats) {
  const Evaluation& evaluation = option.evaluation;
  Features features;
  add_table(features, view, threats);
  add_evaluation(features, evaluation, view, threats);
  add_risk(features, option.face, threats);
  features.add(std::sqrt(evaluation.win_points.riichi / 4000));
  // It was tenpai at its last discard, and did not declare then.
  const bool held_back = !view.hand().waits.empty() && !view.hand().river.empty() &&
                         view.game().log().back().seat != view.seat();
  features.flag(held_back);
  features.flag(held_back && view.hand().waits == evaluation.useful_kinds);
  add_useful_kinds(features, evaluation, view);
  return features;
}

Features meld_features(const Afterstate& option, const Evaluation& without, const SeatView& view,
                       const Threats& threats) {
  using enum Action::Type;
  const Evaluation& with = option.evaluation;
  Features features;
  add_table(features, view, threats);
  add_evaluation(features, with, view, threats);
  add_evaluation(features, without, view, threats);
  add_risk(features, option.discard, threats);
  for (const Action::Type type : {kChi, kPon, kKan, kAnkan, kKakan, kKita})
    features.flag(option.action.type == type);
  features.one_of(with.shanten - without.shanten + 1, 3);
  features.one_of(with.shanten_to_win() - without.shanten_to_win() + 1, 3);
  const auto gained = metrics_of(with);
  const auto given_up = metrics_of(without);
  for (std::size_t i = 0; i < gained.size(); ++i)
    features.add(2 * contrast(gained[i], given_up[i]));

  const Tile offered = view.round().offered();
  const Face own = option.action.type == kKita ? Face(kNorth) : option.action.face;
  add_tile(features, offered ? offered.face() : own, without.own_hand, view);
  const bool is_chi = option.action.type == kChi;
  features.flag(is_chi && kuikae_after(option.action, offered.kind()).size() > 1);
  features.flag(offered && view.rules().next(view.round().turn()) == view.seat());
  features.add(with.own_hand.dora(view) - without.own_hand.dora(view));
  features.add(with.distances.sure_han - without.distances.sure_han);
  return features;
}

Features outcome_features(const Afterstate& option, const SeatView& view, const Threats& threats) {
  using enum Action::Type;
  const Evaluation& evaluation = option.evaluation;
  const Action& action = option.action;
  const bool in_riichi = action.type == kRiichi || view.hand().in_riichi();
  const bool tenpai = evaluation.shanten == 0;
  Features features;
  add_table(features, view, threats);
  add_evaluation(features, evaluation, view, threats);
  add_opponents(features, evaluation, view, threats);
  add_later_risks(features, option, threats);
  add_useful_kinds(features, evaluation, view);
  features.flag(evaluation.has_lookahead);
  features.flag(in_riichi);
  features.flag(action.type == kRiichi);
  features.flag(tenpai && evaluation.furiten());
  features.add(tenpai ? evaluation.useful / 6.0 : 0);
  features.add(std::sqrt(evaluation.win_points.riichi / 4000));
  features.add(
      std::sqrt((in_riichi ? evaluation.win_points.riichi : evaluation.win_points.dama) / 4000));
  features.add(evaluation.distances.sure_han / 2.0);
  features.add(view.round().indicators() - 1);
  features.flag(action.is_kan());
  features.flag(action.type == kKita);
  // How many of the others draw before the seat does, and how many draws it will get.
  const auto seats = static_cast<int>(view.rules().seats);
  int before = option.discard ? seats - 1 : 0;
  if (action.type == kPass)
    before = static_cast<int>(view.rules().next(view.seat(), seats - 1 - view.round().turn()));
  const int draws = (view.round().tiles_left() - before + seats - 1) / seats;
  features.add(before / 3.0);
  features.add(1.0 / (1 + draws));
  features.flag(draws == 0);
  features.add(view.rules().red_fives.kinds().size() / 3.0);
  return features;
}

}  // namespace parlor::mahjong::bot
