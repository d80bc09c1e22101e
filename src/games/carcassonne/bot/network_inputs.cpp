#include "games/carcassonne/bot/network_inputs.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

#include "games/carcassonne/bot/map_claims.h"

namespace parlor::carcassonne {
namespace {

constexpr float flag(bool on) { return on ? 1 : 0; }
constexpr float tens(float points) { return points / kPointsInUnit; }
template <class Count>
constexpr float scaled(Count count, float unit = 1) {
  return static_cast<float>(count) / unit;
}

/// What the unclaimed features are worth to a player who has a follower in the supply.
struct FreeFeatures {
  /// The points that the next tile is expected to complete: in all, and in the best feature.
  float quick = 0;
  float quickest = 0;
  /// The best feature of each kind, and the sum of them all.
  float city = 0;
  float cities = 0;
  float road = 0;
  float roads = 0;
  float field = 0;
  float fields = 0;
  float second_field = 0;
  /// The best field by what it pays now, and by what it is likely to pay and its room to grow.
  float field_now = 0;
  float roomy_field = 0;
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
      : state_(state),
        analysis_(analysis),
        inputs_(inputs),
        seats_(state.players().size()),
        claims_(state, analysis) {}

  void run() {
    inputs_.claims.resize(0);
    inputs_.projected = {};
    for (Seat seat = 0; seat < seats_; ++seat) count_turns(seat);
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
    float moves_last;
    float scarcity;
  };

  void count_turns(Seat seat) {
    const std::size_t wait = seat + (seat < state_.to_move() ? seats_ : 0) - state_.to_move();
    const auto span = static_cast<std::uint32_t>(state_.tiles_left() + seats_ - 1 - wait);
    const auto seats = static_cast<std::uint32_t>(seats_);
    const float turns = scaled(span / seats);
    times_[seat] = {turns / 20, 1 / (1 + turns), flag(wait == 0), flag(span % seats == 0),
                    1 / scaled(1 + claims_.followers_in_supply(seat))};
    scarcity_ += times_[seat].scarcity;
    inputs_.projected[seat] = scaled(state_.players()[seat].score);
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
        times.moves_last * times.ending,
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

  [[nodiscard]] std::array<float, 25> field_inputs(const FeatureStats& stats, float paid,
                                                   Seat seat) {
    float claimed = 0;
    float unclaimed = 0;
    float own = 0;
    float soon = 0;
    float alive = 0;
    float likely = 0;
    float nearly = 0;
    float contested = 0;
    float unopposed = 0;
    float own_likely = 0;
    float tiny = 0;
    for (auto open = stats.cities ^ analysis_.complete(stats.cities); open != 0; open &= open - 1) {
      const FeatureStats& city = analysis_.open_city(std::countr_zero(open));
      const Claim* claim = claims_.on(city.feature);
      (claim == nullptr ? unclaimed : claimed) += city.chance;
      const bool is_own = claim != nullptr && claim->strengths[seat] > 0;
      own += flag(is_own) * city.chance;
      own_likely += flag(is_own) * city.closed;
      contested += flag(claim != nullptr && !is_own) * city.closed;
      unopposed += city.closed_first * city.closed;
      tiny += flag(claim == nullptr && city.tiles + city.cells == 2) * city.closed;
      soon += city.closes_next;
      alive += city.filled;
      likely += city.closed;
      nearly += city.cells == 1 ? city.closed : 0;
    }
    // The other claimed fields that reach the same cells: the rivals', and then the seat's own.
    std::array<float, 2> nearby{};
    for (const Claim& other : claims_.all()) {
      if (other.stats != &stats && other.stats->terrain == Terrain::kField &&
          (other.stats->cell_mask & stats.cell_mask) != 0)
        nearby[other.strengths[seat] > 0 ? 1 : 0] += tens(other.value);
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
            tens(stats.now),
            nearby[0],
            nearby[1],
            unopposed / 2,
            own_likely / 2,
            tiny / 2,
            std::sqrt(scaled(stats.cells, 9)),
            std::sqrt(stats.new_cities) / 2,
            std::sqrt(stats.new_cities) * turns / 2};
  }

  [[nodiscard]] std::array<float, 25> completion_inputs(const FeatureStats& stats, float paid,
                                                        Seat seat) const {
    const float to_come = paid * tens(stats.full - stats.now);
    std::uint64_t wanted_by_rivals = 0;
    for (Seat other = 0; other < seats_; ++other)
      wanted_by_rivals |= other == seat ? 0 : claims_.wanted(other);
    const auto share_of = [&stats](std::uint64_t cells) {
      return scaled(count_bits(cells & stats.cell_mask)) / scaled(std::max(stats.cells, 1));
    };
    float farmers = 0;
    for (const Claim& other : claims_.all()) {
      if (other.stats->terrain == Terrain::kField && (other.stats->cities & stats.cities) != 0)
        farmers += claims_.majority_sign(other.strengths, seat);
    }
    const auto pile = scaled(state_.unseen().size());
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
            share_of(claims_.doubly_wanted(seat)),
            std::min(stats.hardest * pile / 4, 1.F),
            tens(stats.full),
            std::sqrt(stats.hardest_to_close),
            std::sqrt(stats.second_hardest),
            stats.closed_first,
            stats.filled_by_either,
            farmers / 2,
            stats.closed,
            std::min(stats.hardest_to_close * pile / 4, 1.F),
            flag(stats.cells == 1)};
  }

  [[nodiscard]] std::array<float, 6> join_inputs(const JoinEffects::Side& side) {
    const Map& map = state_.map();
    const float hinder =
        side.open_cell < 0
            ? 0
            : analysis_.odds().exposure(map, map.open_cells()[side.open_cell]).hinder;
    return {tens(side.most),     tens(side.sum - side.most), tens(side.opposed),
            tens(side.indirect), std::sqrt(side.next),       3 * hinder * tens(side.most)};
  }

  void add_claim(const Claim& claim, Seat seat) {
    const FeatureStats& stats = *claim.stats;
    const bool is_field = stats.terrain == Terrain::kField;
    const int rival = claims_.strongest_rival(claim.strengths, seat);
    const int surplus = claim.strengths[seat] - rival;
    const float paid = flag(surplus >= 0);
    const float now = paid * stats.now * (is_field && claim.has_special_figure[seat] ? 4.F / 3 : 1);
    inputs_.projected[seat] += now;

    const auto followers = scaled(claim.followers[seat]);
    PlacedFollowers& placed = placed_followers_[seat];
    placed.returning += is_field ? 0 : followers * stats.chance;
    placed.soon += followers * stats.closes_next;
    placed.stuck += is_field || stats.hardest == 0 ? followers : 0;

    const JoinEffects& effects = claims_.join_effects(claim, seat);
    const std::array contest = {flag(surplus == 0),
                                flag(surplus < 0),
                                flag(surplus > 1),
                                followers - 1,
                                flag(claim.has_special_figure[seat]),
                                tens(now),
                                tens(3 * effects.soon),
                                tens(claim.growth),
                                std::sqrt(effects.own_reinforcements),
                                std::sqrt(effects.rival_reinforcements),
                                tens(effects.stake),
                                tens(claim.value)};
    const FeatureExposure& exposure = analysis_.exposure(state_.map(), stats.feature);
    const std::array risks = {exposure.block,
                              3 * exposure.hinder_most,
                              std::sqrt(exposure.hinder_sum),
                              2 * exposure.intrude_most,
                              std::sqrt(exposure.intrude_sum),
                              2 * exposure.intrude_most * tens(claim.value),
                              claim.back_door,
                              std::sqrt(claim.back_doors),
                              std::sqrt(claim.back_doors) * tens(claim.value),
                              std::sqrt(std::max(0.F, tens(claim.all_growth))),
                              effects.likeliest};
    NetworkInputs::Claim& added = inputs_.claims.grow();
    added.kind = stats.terrain == Terrain::kCloister ? ClaimKind::kCloister
                                                     : static_cast<ClaimKind>(stats.terrain);
    added.seat = seat;
    added.slot = claim.slots[seat];
    fill(added.values, seat, contest, risks, join_inputs(effects.gains),
         join_inputs(effects.losses),
         is_field ? field_inputs(stats, paid, seat) : completion_inputs(stats, paid, seat));
  }

  [[nodiscard]] FreeFeatures free_features() const {
    FreeFeatures best;
    for (const FeatureStats& stats : analysis_.features()) {
      if (stats.cells == 0 || claims_.on(stats.feature) != nullptr) continue;
      const float within_reach = std::min(stats.room.next, 1.F);
      if (stats.terrain == Terrain::kRoad || stats.terrain == Terrain::kCity) {
        float& most = stats.terrain == Terrain::kRoad ? best.road : best.city;
        most = std::max(most, within_reach * stats.expected());
        (stats.terrain == Terrain::kRoad ? best.roads : best.cities) +=
            within_reach * stats.expected();
        best.quickest = std::max(best.quickest, stats.closes_next * stats.full);
        best.quick += stats.closes_next * stats.full;
      } else if (stats.terrain == Terrain::kField && stats.cities != 0 &&
                 state_.edition().farmers) {
        const float field_points = within_reach * analysis_.field_points(stats.cities);
        best.second_field = std::max(best.second_field, std::min(best.field, field_points));
        best.field = std::max(best.field, field_points);
        best.field_now = std::max(best.field_now, std::min(stats.room.ever, 1.F) * stats.now);
        best.roomy_field = std::max(best.roomy_field, std::sqrt(stats.room.ever) * field_points);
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
      const auto ahead = scaled(held[seat] - claims_.strongest_rival(held, seat));
      if (held[seat] > 0 && ahead >= 0) points += kPointsForMostGoods;
      safety += ahead / (std::abs(ahead) + 0.2F + scaled(state_.tiles_left(), 30));
    }
    inputs_.projected[seat] += points;
    return {tens(points), safety};
  }

  void add_supply(Seat seat, const FreeFeatures& open) {
    const Edition& edition = state_.edition();
    const int in_supply = claims_.followers_in_supply(seat);
    const float turns = times_[seat].turns;
    const auto has = [&](Figure figure) {
      return (state_.players()[seat].supply & slots_of(figure)) != 0 ? std::sqrt(turns) : 0;
    };
    const PlacedFollowers& placed = placed_followers_[seat];
    const std::array figures = {flag(in_supply == 0),
                                flag(in_supply <= 1),
                                scaled(in_supply, 4),
                                scaled(in_supply, 4) * turns,
                                std::sqrt(turns),
                                placed.returning / 3,
                                placed.soon,
                                placed.stuck * turns / 3,
                                placed.stuck / 4,
                                has(Figure::kBig),
                                has(Figure::kAbbot),
                                has(Figure::kBuilder),
                                has(Figure::kPig),
                                flag(in_supply <= 2),
                                std::min(scaled(in_supply) / (1 + (20 * turns)), 1.F)};
    const float able = flag(in_supply > 0);
    const std::array chances = {able * open.quick / 3,
                                able * open.city / 5,
                                able * open.road / 3,
                                able * open.field / 5,
                                tens(open.fields) / 2,
                                open.second_field / 5,
                                open.field_now / 5,
                                tens(open.roomy_field),
                                open.quickest,
                                tens(open.cities),
                                tens(open.roads),
                                open.field / 5,
                                open.quick / 3,
                                tens(claims_.invasion(seat)),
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
  MapClaims claims_;
  std::array<TimeInputs, kMaxSeats> times_{};
  std::array<PlacedFollowers, kMaxSeats> placed_followers_{};
  float scarcity_ = 0;
};

}  // namespace

void encode_position(const State& state, MapAnalysis& analysis, NetworkInputs& inputs) {
  InputEncoder(state, analysis, inputs).run();
}

}  // namespace parlor::carcassonne
