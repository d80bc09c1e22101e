#pragma once

#include <algorithm>
#include <array>

#include "games/carcassonne/bot/map_analysis.h"

namespace parlor::carcassonne {

/// By seat, how many followers its figures count as.
using Strengths = std::array<int, kMaxSeats>;

/// The figures on a feature.
struct Claim {
  const FeatureStats* stats;
  /// What the feature is likely to pay.
  float value;
  Strengths strengths{};
  std::array<std::uint8_t, kMaxSeats> followers{};
  /// By seat, the slot of one of its figures here.
  std::array<std::uint8_t, kMaxSeats> slots{};
  /// The seats with a builder, a pig or an abbot here.
  SeatSet has_special_figure;
  /// The most that joining an unclaimed feature is expected to add, and the sum over all of them.
  float growth = 0;
  float all_growth = 0;
  /// The highest chance of a join with an unclaimed feature that a rival could claim first, and the
  /// sum of such chances if both sides try.
  float back_door = 0;
  float back_doors = 0;
};

/// What joining other claimed features would do to a seat's lead, weighted by chance.
struct JoinEffects {
  /// The joins that gain, or those that lose. Losses are positive too.
  struct Side {
    float most = 0;
    float sum = 0;
    /// The most if the other side fills the cells whenever it can.
    float opposed = 0;
    /// The most through an unclaimed feature, which takes two joins.
    float indirect = 0;
    /// The chance that the next tile makes the join that counts for `most`, and its likeliest cell.
    float next = 0;
    int open_cell = -1;
  };
  Side gains;
  Side losses;
  float soon = 0;
  /// The highest chance of a join that changes the seat's lead.
  float likeliest = 0;
  /// The strength that joins are expected to bring to the seat and to its rivals.
  float own_reinforcements = 0;
  float rival_reinforcements = 0;
  /// The most that a join is expected to add to the points at stake.
  float stake = 0;
};

/// Who holds the features of a map, and how joins could change that.
class MapClaims {
 public:
  /// `analysis` must be that of the state's map. Both must outlive it.
  MapClaims(const State& state, const MapAnalysis& analysis);

  [[nodiscard]] std::span<const Claim> all() const { return claims_.all(); }
  /// Null if the feature has no figure.
  [[nodiscard]] const Claim* on(SegmentId feature) const {
    return index_[feature] == 0 ? nullptr : &claims_[index_[feature] - 1];
  }
  [[nodiscard]] const JoinEffects& join_effects(const Claim& claim, Seat seat) const {
    return join_effects_[(seat * kSlots) + claim.slots[seat]];
  }

  [[nodiscard]] int followers_in_supply(Seat seat) const { return holdings_[seat].in_supply; }
  /// The most that the seat can expect from claiming a feature and then joining it to another.
  [[nodiscard]] float invasion(Seat seat) const { return holdings_[seat].invasion; }
  /// The open cells that the seat's roads, cities and cloisters need, and those that two need.
  [[nodiscard]] std::uint64_t wanted(Seat seat) const { return holdings_[seat].wanted; }
  [[nodiscard]] std::uint64_t doubly_wanted(Seat seat) const {
    return holdings_[seat].doubly_wanted;
  }

  [[nodiscard]] int strongest_rival(const Strengths& strengths, Seat seat) const {
    int most = 0;
    for (Seat other = 0; other < seats_; ++other)
      most = std::max(most, other == seat ? 0 : strengths[other]);
    return most;
  }

  /// Gives 1 if only this seat would be paid, -1 if only others, and 0 for a tie.
  [[nodiscard]] float majority_sign(const Strengths& strengths, Seat seat) const {
    return static_cast<float>(
        std::clamp(strengths[seat] - strongest_rival(strengths, seat), -1, 1));
  }

 private:
  struct Holding {
    int in_supply = 0;
    float invasion = 0;
    std::uint64_t wanted = 0;
    std::uint64_t doubly_wanted = 0;
  };

  /// All the ways to join a claimed feature to one other.
  struct Link {
    Claim* claim;
    const FeatureStats* other;
    /// What the two would be likely to pay together.
    float value;
    /// The chances to draw a tile for a join, and to do so before the other side fills the cells.
    Chance chance{};
    float opposed = 0;
    /// The likeliest join.
    const PossibleJoin* join = nullptr;
  };

  void add_figures(const State& state, Seat seat);
  void add_join(const PossibleJoin& join);
  void count_growth(const Link& link);
  void count_contest(const Link& link);
  void count_indirect_contest(const Link& one, const Link& other);
  [[nodiscard]] Claim* claim_on(SegmentId feature) {
    return index_[feature] == 0 ? nullptr : &claims_[index_[feature] - 1];
  }
  [[nodiscard]] float joined_value(const FeatureStats& a, const FeatureStats& b) const;
  /// How the seat's lead changes if two claims become one feature of this value.
  [[nodiscard]] float change_of_lead(const Claim& a, const Claim& b, float value, Seat seat) const;

  const MapAnalysis& analysis_;
  std::size_t seats_;
  InlineVector<Claim, kMaxSeats * kSlots> claims_;
  /// By feature, its index in `claims_` plus 1, or 0 if it has none.
  std::array<std::uint8_t, Map::kMaxSegments> index_{};
  /// By seat and slot, for the figures on the map.
  InlineVector<JoinEffects, kMaxSeats * kSlots> join_effects_;
  InlineVector<Link, 64> links_;
  std::array<Holding, kMaxSeats> holdings_{};
};

}  // namespace parlor::carcassonne
