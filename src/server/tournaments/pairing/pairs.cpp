#include "server/tournaments/pairing/pairs.h"

#include <algorithm>
#include <cmath>

#include "server/tournaments/pairing/matching/matching.h"

namespace parlor::tournaments {
namespace {

// Each unit is greater than the most that the aims below it can cost among 512 players.
constexpr std::int64_t kMostFoldCost = 63;
constexpr std::int64_t kSameStartDue = std::int64_t{1} << 14U;
constexpr std::int64_t kPointsApart = kSameStartDue << 9U;
constexpr std::int64_t kMostHalfPoints = 30;
constexpr std::int64_t kUnevenStarts = kPointsApart << 18U;
constexpr std::int64_t kRepeatedPair = kUnevenStarts << 9U;
constexpr std::int64_t kSecondBye = kRepeatedPair << 7U;

int start_balance(const Contender& one) { return one.seats[0] - one.seats[1]; }

/// The greater this is, the more the player is due to start.
int claim_to_start(const Contender& one) {
  const int alternation = one.last_seat ? (2 * static_cast<int>(*one.last_seat)) - 1 : 0;
  return (-3 * start_balance(one)) + alternation;
}

std::int64_t half_points_between(const Contender& one, const Contender& other) {
  return std::llround(std::min<double>(2 * std::abs(one.points - other.points), kMostHalfPoints));
}

std::int64_t cost_of_starts(const Contender& one, const Contender& other) {
  if (claim_to_start(one) * claim_to_start(other) <= 0) return 0;
  const bool both_at_limit =
      std::abs(start_balance(one)) >= 2 && std::abs(start_balance(other)) >= 2;
  return both_at_limit ? kUnevenStarts : kSameStartDue;
}

/// In `order`'s indexes. The index past its end stands for the bye.
class SwissCosts {
 public:
  SwissCosts(const Field& field, const std::vector<std::size_t>& order)
      : field_(&field),
        order_(&order),
        fewest_byes_(std::ranges::min(field.contenders, {}, &Contender::byes).byes),
        fewest_meetings_(field.fewest_meetings()) {
    for (const std::size_t one : order)
      group_sizes_.push_back(
          std::ranges::count(field.contenders, field.contenders[one].points, &Contender::points));
  }

  std::int64_t operator()(std::size_t upper, std::size_t lower) const {
    const Contender& one = at(upper);
    const auto distance = static_cast<std::int64_t>(lower - upper);
    if (lower == order_->size()) {
      const std::int64_t above_last = half_points_between(one, at(lower - 1));
      return (one.byes > fewest_byes_ ? kSecondBye : 0) +
             (above_last * (above_last + 2) * kPointsApart) + std::min(distance, kMostFoldCost);
    }
    const Contender& other = at(lower);
    const std::int64_t repeats =
        field_->meetings((*order_)[upper], (*order_)[lower]) - fewest_meetings_;
    const std::int64_t apart = half_points_between(one, other);
    const std::int64_t best_distance = one.points == other.points ? group_sizes_[upper] / 2 : 1;
    return (repeats * kRepeatedPair) + cost_of_starts(one, other) + (apart * apart * kPointsApart) +
           std::min(std::abs(distance - best_distance), kMostFoldCost);
  }

 private:
  [[nodiscard]] const Contender& at(std::size_t rank) const {
    return field_->contenders[(*order_)[rank]];
  }

  const Field* field_;
  const std::vector<std::size_t>* order_;
  int fewest_byes_;
  int fewest_meetings_;
  std::vector<std::int64_t> group_sizes_;
};

/// In an odd field, whoever would meet the missing player has the bye.
Pairing berger_round(std::size_t count, std::size_t round, bool reversed) {
  const std::size_t circle = count - 1 + (count % 2);
  Pairing pairing;
  for (std::size_t step = 0; step <= circle / 2; ++step) {
    const std::size_t one = (round + step) % circle;
    const std::size_t other = step == 0 ? circle : (round + circle - step) % circle;
    if (other == count) {
      pairing.byes.push_back(one);
    } else if (((step == 0 ? round : step) % 2 == 0) != reversed) {
      pairing.tables.push_back({one, other});
    } else {
      pairing.tables.push_back({other, one});
    }
  }
  return pairing;
}

}  // namespace

Pairing swiss_pairs(const Field& field) {
  const std::vector<std::size_t> order = field.ranking();
  const auto partners =
      cheapest_matching(order.size() + (order.size() % 2), SwissCosts(field, order));
  Pairing pairing;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    if (partners[rank] == order.size()) {
      pairing.byes.push_back(order[rank]);
    } else if (rank < partners[rank]) {
      std::vector table = {order[rank], order[partners[rank]]};
      const int lead =
          claim_to_start(field.contenders[table[0]]) - claim_to_start(field.contenders[table[1]]);
      if (lead < 0 || (lead == 0 && pairing.tables.size() % 2 == 1)) std::swap(table[0], table[1]);
      pairing.tables.push_back(std::move(table));
    }
  }
  return pairing;
}

Pairing round_robin_pairs(const Field& field) {
  const int cycle = field.fewest_meetings();
  const auto have_met = [&](const std::vector<std::size_t>& pair) {
    return field.meetings(pair[0], pair[1]) > cycle;
  };
  for (std::size_t round = 0; round < field.size() - 1 + (field.size() % 2); ++round) {
    Pairing pairing = berger_round(field.size(), round, cycle % 2 == 1);
    if (std::ranges::none_of(pairing.tables, have_met)) return pairing;
  }
  Field level = field;
  for (Contender& one : level.contenders) one = {.seats = one.seats, .last_seat = one.last_seat};
  Pairing pairing = swiss_pairs(level);
  for (const auto& pair : pairing.tables) {
    if (have_met(pair)) pairing.byes.insert(pairing.byes.end(), pair.begin(), pair.end());
  }
  std::erase_if(pairing.tables, have_met);
  return pairing;
}

}  // namespace parlor::tournaments
