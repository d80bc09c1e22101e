#include "games/carcassonne/bot/map_claims.h"

#include <cmath>

namespace parlor::carcassonne {
namespace {

/// The chance of at least one of two independent events.
constexpr float either(float a, float b) { return a + b - (a * b); }

}  // namespace

MapClaims::MapClaims(const State& state, const MapAnalysis& analysis)
    : analysis_(analysis), seats_(state.players().size()) {
  for (Seat seat = 0; seat < seats_; ++seat) add_figures(state, seat);
  for (const PossibleJoin& join : analysis.joins()) add_join(join);
  for (std::size_t i = 0; i < links_.size(); ++i) {
    const Link& link = links_[i];
    if (on(link.other->feature) != nullptr) {
      count_contest(link);
      continue;
    }
    count_growth(link);
    for (const Link& earlier : links_.all().first(i)) {
      if (earlier.other == link.other) count_indirect_contest(earlier, link);
    }
  }
}

inline void MapClaims::add_figures(const State& state, Seat seat) {
  const PlayerState& player_state = state.players()[seat];
  Holding& holding = holdings_[seat];
  holding.in_supply = kFollowers + static_cast<int>(state.edition().has(Figure::kBig));
  for (int slot = 0; slot < kSlots; ++slot) {
    if (!player_state.figures[slot]) continue;
    const SegmentId feature = state.map().feature_of(*player_state.figures[slot]);
    const FeatureStats& stats = analysis_.stats(feature);
    const bool is_field = stats.terrain == Terrain::kField;
    if (on(feature) == nullptr) {
      claims_.push_back(
          {&stats, is_field ? analysis_.field_points(stats.cities) : stats.expected()});
      index_[feature] = static_cast<std::uint8_t>(claims_.size());
    }
    Claim& claim = *claim_on(feature);
    const Figure figure = figure_in(slot);
    claim.slots[seat] = static_cast<std::uint8_t>(slot);
    join_effects_[(seat * kSlots) + slot] = {};
    if (!is_field && claim.strengths[seat] == 0) {
      holding.doubly_wanted |= holding.wanted & stats.cell_mask;
      holding.wanted |= stats.cell_mask;
    }
    claim.strengths[seat] += strength_of(figure);
    if (figure >= Figure::kAbbot) {
      claim.has_special_figure[seat] = true;
    } else {
      ++claim.followers[seat];
      --holding.in_supply;
    }
  }
}

inline float MapClaims::joined_value(const FeatureStats& a, const FeatureStats& b) const {
  return a.terrain == Terrain::kField ? analysis_.field_points(a.cities | b.cities)
                                      : a.expected() + b.expected();
}

inline void MapClaims::add_join(const PossibleJoin& join) {
  // Each pair of features is taken in one order, with a claimed one first.
  const bool in_order = index_[join.a] > index_[join.b];
  Claim* const claim = claim_on(in_order ? join.a : join.b);
  if (claim == nullptr) return;
  const FeatureStats* const other = &analysis_.stats(in_order ? join.b : join.a);
  std::size_t at = 0;
  while (at < links_.size() && (links_[at].claim != claim || links_[at].other != other)) ++at;
  if (at == links_.size()) {
    if (links_.full()) return;
    links_.push_back({claim, other, joined_value(*claim->stats, *other)});
  }
  Link& link = links_[at];
  // Two fields may meet at several edges of one cell, and mostly the same tiles join them there.
  if (link.join != nullptr && link.join->open_cell == join.open_cell &&
      link.join->chance.next >= join.chance.next)
    return;
  link.chance = {either(link.chance.next, join.chance.next),
                 either(link.chance.ever, join.chance.ever)};
  link.opposed = either(link.opposed, join.chance.ever * join.share);
  if (link.join == nullptr || join.chance.next > link.join->chance.next) link.join = &join;
}

inline void MapClaims::count_growth(const Link& link) {
  Claim& claim = *link.claim;
  const float growth = link.chance.ever * (link.value - claim.value);
  claim.growth = std::max(claim.growth, growth);
  claim.all_growth += growth;
  if (link.other->cells <= 1) return;
  // A rival must first claim the other feature from another of its cells.
  const float elsewhere =
      std::clamp(link.other->room.next - (link.join->chance.next / link.join->share), 0.F, 1.F);
  claim.back_door = std::max(claim.back_door, link.chance.ever);
  claim.back_doors += link.opposed * elsewhere;
  for (Seat seat = 0; seat < seats_; ++seat) {
    if (holdings_[seat].in_supply == 0) continue;
    Strengths more = claim.strengths;
    ++more[seat];
    const float change = (majority_sign(more, seat) * link.value) -
                         (majority_sign(claim.strengths, seat) * claim.value);
    holdings_[seat].invasion =
        std::max(holdings_[seat].invasion, link.chance.ever * elsewhere * change);
  }
}

inline float MapClaims::change_of_lead(const Claim& a, const Claim& b, float value,
                                       Seat seat) const {
  Strengths together{};
  std::ranges::transform(a.strengths, b.strengths, together.begin(), std::plus());
  return (majority_sign(together, seat) * value) - (majority_sign(a.strengths, seat) * a.value) -
         (majority_sign(b.strengths, seat) * b.value);
}

inline void MapClaims::count_contest(const Link& link) {
  const Claim& a = *link.claim;
  const Claim& b = *on(link.other->feature);
  const float chance = link.chance.ever;
  for (Seat seat = 0; seat < seats_; ++seat) {
    const float change = change_of_lead(a, b, link.value, seat);
    for (const auto& [claim, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
      if (claim->strengths[seat] == 0) continue;
      JoinEffects& effects = join_effects_[(seat * kSlots) + claim->slots[seat]];
      JoinEffects::Side& side = change > 0 ? effects.gains : effects.losses;
      const float expected = chance * std::abs(change);
      if (expected > side.most) {
        side.most = expected;
        side.next = link.chance.next;
        side.open_cell = link.join->open_cell;
      }
      side.sum += expected;
      side.opposed = std::max(side.opposed, link.opposed * std::abs(change));
      effects.soon += link.chance.next * change;
      if (change != 0) effects.likeliest = std::max(effects.likeliest, chance);
      effects.own_reinforcements += chance * static_cast<float>(other->strengths[seat]);
      effects.rival_reinforcements +=
          chance * static_cast<float>(strongest_rival(other->strengths, seat));
      effects.stake = std::max(effects.stake, chance * (link.value - claim->value));
    }
  }
}

inline void MapClaims::count_indirect_contest(const Link& one, const Link& other) {
  const float value = joined_value(*one.claim->stats, *other.claim->stats);
  for (Seat seat = 0; seat < seats_; ++seat) {
    const float expected =
        one.opposed * other.opposed * change_of_lead(*one.claim, *other.claim, value, seat);
    for (const Claim* claim : {one.claim, other.claim}) {
      if (claim->strengths[seat] == 0) continue;
      JoinEffects& effects = join_effects_[(seat * kSlots) + claim->slots[seat]];
      float& most = (expected > 0 ? effects.gains : effects.losses).indirect;
      most = std::max(most, std::abs(expected));
    }
  }
}

}  // namespace parlor::carcassonne
