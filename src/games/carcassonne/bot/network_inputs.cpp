#include "games/carcassonne/bot/network_inputs.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

namespace parlor::carcassonne {
namespace {

constexpr float flag(bool on) { return on ? 1 : 0; }
constexpr float tens(float points) { return points / kPointsInUnit; }
template <class Count>
constexpr float scaled(Count count, float unit = 1) {
  return static_cast<float>(count) / unit;
}

using Strengths = std::array<int, kMaxSeats>;

/// What joining other claimed features would do to a seat's lead, weighted by chance.
struct JoinEffects {
  float best = 0;
  float gains = 0;
  float worst = 0;
  float losses = 0;
  float soon = 0;
  /// The highest chance of a join that changes the seat's lead.
  float likeliest = 0;
};

/// The figures on a feature.
struct Claim {
  const FeatureStats* stats;
  /// What the feature is likely to pay.
  float value;
  Strengths strengths{};
  std::array<std::uint8_t, kMaxSeats> followers{};
  std::array<std::uint8_t, kMaxSeats> slots{};
  /// The seats with a builder, a pig or an abbot here.
  SeatSet has_special_figure;
  /// The most that joining an unclaimed feature is expected to add.
  float growth = 0;
  /// The sum of the same, and the highest chance of a join with one that a rival could claim first.
  float all_growth = 0;
  float back_door = 0;
};

/// What the unclaimed features are worth to a player who has a follower in the supply.
struct FreeFeatures {
  float quick = 0;
  float city = 0;
  float road = 0;
  float field = 0;
  float fields = 0;
};

/// What is to be expected of a seat's followers on the map.
struct PlacedFollowers {
  float returning = 0;
  float soon = 0;
  float stuck = 0;
};

class InputEncoder {
 public:
  InputEncoder(const State& state, MapAnalysis& analysis, NetworkInputs& inputs)
      : state_(state), analysis_(analysis), inputs_(inputs), seats_(state.players().size()) {}

  void run() {
    inputs_.claims.resize(0);
    inputs_.projected = {};
    for (Seat seat = 0; seat < seats_; ++seat) count_figures(seat);
    for (const PossibleJoin& join : analysis_.joins()) count_join(join);
    for (const Claim& claim : claims_.all()) {
      for (Seat seat = 0; seat < seats_; ++seat) {
        if (claim.strengths[seat] > 0) add_claim(claim, seat);
      }
    }
    const FreeFeatures open = free_features();
    for (Seat seat = 0; seat < seats_; ++seat) add_supply(seat, open);
  }

 private:
  /// The inputs about the time that is left, with which all of a seat's inputs begin.
  struct TimeInputs {
    float turns;
    float ending;
    float moves_next;
    float scarcity;
  };

  [[nodiscard]] Claim* claim_on(SegmentId feature) {
    return claim_index_[feature] == 0 ? nullptr : &claims_[claim_index_[feature] - 1];
  }

  [[nodiscard]] float value_of(const FeatureStats& stats) const {
    return stats.terrain == Terrain::kField ? analysis_.field_points(stats.cities)
                                            : stats.expected();
  }

  [[nodiscard]] int strongest_rival(const Strengths& strengths, Seat seat) const {
    int most = 0;
    for (Seat other = 0; other < seats_; ++other)
      most = std::max(most, other == seat ? 0 : strengths[other]);
    return most;
  }

  /// Gives 1 if only this seat would be paid, -1 if only others, and 0 for a tie.
  [[nodiscard]] float majority_sign(const Strengths& strengths, Seat seat) const {
    return scaled(std::clamp(strengths[seat] - strongest_rival(strengths, seat), -1, 1));
  }

  [[nodiscard]] int followers_in_supply(Seat seat) const {
    return kFollowers + static_cast<int>(state_.edition().has(Figure::kBig)) - followers_out_[seat];
  }

  void count_figures(Seat seat) {
    const PlayerState& player_state = state_.players()[seat];
    for (int slot = 0; slot < kSlots; ++slot) {
      if (!player_state.figures[slot]) continue;
      const SegmentId feature = state_.map().feature_of(*player_state.figures[slot]);
      if (claim_on(feature) == nullptr) {
        const FeatureStats& stats = analysis_.stats(feature);
        claims_.push_back({&stats, value_of(stats)});
        claim_index_[feature] = static_cast<std::uint8_t>(claims_.size());
      }
      Claim& claim = *claim_on(feature);
      const Figure figure = figure_in(slot);
      claim.slots[seat] = static_cast<std::uint8_t>(slot);
      join_effects_[(seat * kSlots) + slot] = {};
      if (claim.stats->terrain != Terrain::kField && claim.strengths[seat] == 0) {
        doubly_wanted_[seat] |= wanted_[seat] & claim.stats->cell_mask;
        wanted_[seat] |= claim.stats->cell_mask;
      }
      claim.strengths[seat] += strength_of(figure);
      if (figure >= Figure::kAbbot) {
        claim.has_special_figure[seat] = true;
      } else {
        ++claim.followers[seat];
        ++followers_out_[seat];
      }
    }

    const std::size_t wait = seat + (seat < state_.to_move() ? seats_ : 0) - state_.to_move();
    const auto turns = scaled(static_cast<std::uint32_t>(state_.tiles_left() + seats_ - 1 - wait) /
                              static_cast<std::uint32_t>(seats_));
    times_[seat] = {turns / 20, 1 / (1 + turns), flag(wait == 0),
                    1 / scaled(1 + followers_in_supply(seat))};
    scarcity_ += times_[seat].scarcity;
    inputs_.projected[seat] = scaled(player_state.score);
  }

  void count_join(const PossibleJoin& join) {
    Claim* a = claim_on(join.a);
    Claim* b = claim_on(join.b);
    if (a == nullptr && b == nullptr) return;
    const FeatureStats& one = analysis_.stats(join.a);
    const FeatureStats& other = analysis_.stats(join.b);
    const float joined = one.terrain == Terrain::kField
                             ? analysis_.field_points(one.cities | other.cities)
                             : one.expected() + other.expected();
    if (a == nullptr || b == nullptr) {
      Claim& claim = a == nullptr ? *b : *a;
      claim.growth = std::max(claim.growth, join.chance.ever * (joined - claim.value));
      claim.all_growth += join.chance.ever * (joined - claim.value);
      const FeatureStats& unclaimed = a == nullptr ? one : other;
      if (unclaimed.cells > 1) claim.back_door = std::max(claim.back_door, join.chance.ever);
      return;
    }
    Strengths together{};
    std::ranges::transform(a->strengths, b->strengths, together.begin(), std::plus());
    for (Seat seat = 0; seat < seats_; ++seat) {
      const float change = (majority_sign(together, seat) * joined) -
                           (majority_sign(a->strengths, seat) * a->value) -
                           (majority_sign(b->strengths, seat) * b->value);
      for (const Claim* claim : {a, b}) {
        if (claim->strengths[seat] == 0) continue;
        JoinEffects& effects = join_effects_[(seat * kSlots) + claim->slots[seat]];
        const float expected = join.chance.ever * change;
        effects.best = std::max(effects.best, expected);
        effects.worst = std::max(effects.worst, -expected);
        (change > 0 ? effects.gains : effects.losses) += std::abs(expected);
        effects.soon += join.chance.next * change;
        if (change != 0) effects.likeliest = std::max(effects.likeliest, join.chance.ever);
      }
    }
  }

  /// The first inputs are common to all of the seat's networks, and the others follow in groups.
  template <std::size_t kCount, std::size_t... Sizes>
  [[gnu::always_inline]] void fill(std::array<float, kCount>& inputs, Seat seat,
                                   const std::array<float, Sizes>&... groups) {
    const TimeInputs& times = times_[seat];
    const std::array common = {
        flag(state_.tiles_left() <= seats_),
        times.turns,
        times.ending,
        times.moves_next,
        times.scarcity,
        (scarcity_ - times.scarcity) / scaled(std::max<std::size_t>(seats_ - 1, 1)),
        1 - (2 / scaled(seats_))};
    static_assert((common.size() + ... + Sizes) == kCount);
    // They are copied one by one, since a block copy of values that have just been computed stalls
    // the processor.
    std::size_t next = 0;
    const auto put = [&](auto... values) { ((inputs[next++] = values), ...); };
    std::apply(put, common);
    (std::apply(put, groups), ...);
  }

  [[nodiscard]] std::array<float, 17> field_inputs(const FeatureStats& stats, float paid,
                                                   Seat seat) {
    float claimed = 0;
    float unclaimed = 0;
    float own = 0;
    float soon = 0;
    float alive = 0;
    float likely = 0;
    float nearly = 0;
    float contested = 0;
    for (auto open = stats.cities ^ analysis_.complete(stats.cities); open != 0; open &= open - 1) {
      const FeatureStats& city = analysis_.open_city(std::countr_zero(open));
      const Claim* claim = claim_on(city.feature);
      (claim == nullptr ? unclaimed : claimed) += city.chance;
      if (claim != nullptr && claim->strengths[seat] > 0) own += city.chance;
      soon += city.closes_next;
      alive += city.filled;
      likely += city.closed;
      nearly += city.cells == 1 ? city.closed : 0;
      if (claim != nullptr && claim->strengths[seat] == 0) contested += city.closed;
    }
    const float room = std::sqrt(stats.room.ever) / 3;
    const float turns = times_[seat].turns;
    const float value = tens(analysis_.field_points(stats.cities));
    return {paid * claimed / 3,
            paid * unclaimed / 3,
            paid * own / 3,
            paid * soon,
            paid * alive / 3,
            room,
            room * turns,
            stats.room.next / 8,
            flag(room == 0),
            value,
            value * room,
            value * std::min(turns, 1.F),
            flag(state_.edition().has(Figure::kBig)),
            likely / 3,
            nearly / 3,
            contested / 2,
            tens(stats.now)};
  }

  [[nodiscard]] std::array<float, 17> completion_inputs(const FeatureStats& stats, float paid,
                                                        Seat seat) const {
    const float to_come = paid * tens(stats.full - stats.now);
    std::uint64_t wanted_by_rivals = 0;
    for (Seat other = 0; other < seats_; ++other)
      wanted_by_rivals |= other == seat ? 0 : wanted_[other];
    const auto share_of = [&stats](std::uint64_t cells) {
      return scaled(count_bits(cells & stats.cell_mask)) / scaled(std::max(stats.cells, 1));
    };
    return {stats.chance,
            stats.chance * to_come,
            stats.filled,
            stats.closed * to_come,
            scaled(stats.cells, 3),
            std::sqrt(stats.hardest),
            stats.room.next / 2,
            stats.room.ever / 3,
            2 * stats.closes_next,
            2 * stats.closes_next * to_come,
            flag(stats.hardest == 0),
            to_come,
            stats.chance * scaled(stats.goods, 2),
            share_of(wanted_by_rivals),
            share_of(doubly_wanted_[seat]),
            std::min(stats.hardest * scaled(state_.unseen().size(), 4), 1.F),
            tens(stats.full)};
  }

  void add_claim(const Claim& claim, Seat seat) {
    const FeatureStats& stats = *claim.stats;
    const bool is_field = stats.terrain == Terrain::kField;
    const int rival = strongest_rival(claim.strengths, seat);
    const int surplus = claim.strengths[seat] - rival;
    const float paid = flag(surplus >= 0);
    const float now = paid * stats.now * (is_field && claim.has_special_figure[seat] ? 4.F / 3 : 1);
    inputs_.projected[seat] += now;

    const auto followers = scaled(claim.followers[seat]);
    PlacedFollowers& placed = placed_followers_[seat];
    placed.returning += is_field ? 0 : followers * stats.chance;
    placed.soon += followers * stats.closes_next;
    placed.stuck += is_field || stats.hardest == 0 ? followers : 0;

    const JoinEffects& effects = join_effects_[(seat * kSlots) + claim.slots[seat]];
    const std::array contest = {flag(surplus == 0),
                                flag(surplus < 0),
                                flag(surplus > 1),
                                followers - 1,
                                flag(claim.has_special_figure[seat]),
                                tens(now),
                                tens(effects.best),
                                tens(effects.gains - effects.best),
                                tens(effects.worst),
                                tens(effects.losses - effects.worst),
                                tens(3 * effects.soon),
                                tens(claim.growth)};
    const FeatureExposure& exposure = analysis_.exposure(state_.map(), stats.feature);
    const std::array risks = {exposure.block,
                              3 * exposure.hinder,
                              2 * exposure.intrude_most,
                              std::sqrt(exposure.intrude_sum),
                              2 * exposure.intrude_most * tens(claim.value),
                              claim.back_door,
                              std::sqrt(std::max(0.F, tens(claim.all_growth))),
                              effects.likeliest};
    NetworkInputs::Claim& added = inputs_.claims.grow();
    added.kind = stats.terrain == Terrain::kCloister ? ClaimKind::kCloister
                                                     : static_cast<ClaimKind>(stats.terrain);
    added.seat = seat;
    added.slot = claim.slots[seat];
    if (is_field) return fill(added.values, seat, contest, risks, field_inputs(stats, paid, seat));
    fill(added.values, seat, contest, risks, completion_inputs(stats, paid, seat));
  }

  [[nodiscard]] FreeFeatures free_features() const {
    FreeFeatures best;
    for (const FeatureStats& stats : analysis_.features()) {
      if (stats.cells == 0 || claim_index_[stats.feature] != 0) continue;
      const float within_reach = std::min(stats.room.next, 1.F);
      if (stats.terrain == Terrain::kRoad || stats.terrain == Terrain::kCity) {
        float& most = stats.terrain == Terrain::kRoad ? best.road : best.city;
        most = std::max(most, within_reach * stats.expected());
        best.quick += stats.closes_next * stats.full;
      } else if (stats.terrain == Terrain::kField && stats.cities != 0 &&
                 state_.edition().farmers) {
        const float field_points = within_reach * analysis_.field_points(stats.cities);
        best.field = std::max(best.field, field_points);
        best.fields += field_points;
      }
    }
    return best;
  }

  /// The points that the seat's goods would pay now, and how safe its leads are.
  [[nodiscard]] std::array<float, 2> goods_inputs(Seat seat) {
    float points = 0;
    float safety = 0;
    for (std::size_t kind = 0; kind < kGoodsNames.size() && state_.edition().goods; ++kind) {
      Strengths held{};
      for (Seat other = 0; other < seats_; ++other)
        held[other] = state_.players()[other].goods[kind];
      const auto ahead = scaled(held[seat] - strongest_rival(held, seat));
      if (held[seat] > 0 && ahead >= 0) points += kPointsForMostGoods;
      safety += ahead / (std::abs(ahead) + 0.2F + scaled(state_.tiles_left(), 30));
    }
    inputs_.projected[seat] += points;
    return {tens(points), safety};
  }

  void add_supply(Seat seat, const FreeFeatures& open) {
    const Edition& edition = state_.edition();
    const int in_supply = followers_in_supply(seat);
    const float turns = times_[seat].turns;
    const auto has = [&](Figure figure) {
      return (state_.players()[seat].supply & slots_of(figure)) != 0 ? std::sqrt(turns) : 0;
    };
    const PlacedFollowers& placed = placed_followers_[seat];
    const std::array figures = {flag(in_supply == 0), flag(in_supply <= 1),
                                scaled(in_supply, 4), scaled(in_supply, 4) * turns,
                                std::sqrt(turns),     placed.returning / 3,
                                placed.soon,          placed.stuck * turns / 3,
                                placed.stuck / 4,     has(Figure::kBig),
                                has(Figure::kAbbot),  has(Figure::kBuilder),
                                has(Figure::kPig)};
    const float able = flag(in_supply > 0);
    const std::array chances = {able * open.quick / 3,
                                able * open.city / 5,
                                able * open.road / 3,
                                able * open.field / 5,
                                tens(open.fields) / 2,
                                10 * analysis_.odds().cloister().next * std::min(turns, 0.5F),
                                flag(edition.farmers) * turns,
                                flag(edition.inns_and_cathedrals) * turns,
                                flag(edition.goods) * turns,
                                scaled(state_.map().tiles().size(), 70)};
    fill(inputs_.supplies[seat], seat, figures, chances, goods_inputs(seat));
  }

  const State& state_;
  MapAnalysis& analysis_;
  NetworkInputs& inputs_;
  std::size_t seats_;
  InlineVector<Claim, kMaxSeats * kSlots> claims_;
  /// By feature, its index in `claims_` plus 1, or 0 if it has none.
  std::array<std::uint8_t, Map::kMaxSegments> claim_index_{};
  /// By seat and slot, for the figures on the map.
  InlineVector<JoinEffects, kMaxSeats * kSlots> join_effects_;
  std::array<int, kMaxSeats> followers_out_{};
  /// By seat, the open cells that its roads, cities and cloisters need, and those that two need.
  std::array<std::uint64_t, kMaxSeats> wanted_{};
  std::array<std::uint64_t, kMaxSeats> doubly_wanted_{};
  std::array<TimeInputs, kMaxSeats> times_{};
  std::array<PlacedFollowers, kMaxSeats> placed_followers_{};
  float scarcity_ = 0;
};

}  // namespace

void encode_position(const State& state, MapAnalysis& analysis, NetworkInputs& inputs) {
  InputEncoder(state, analysis, inputs).run();
}

}  // namespace parlor::carcassonne
