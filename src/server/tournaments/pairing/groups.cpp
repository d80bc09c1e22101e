#include "server/tournaments/pairing/groups.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>
#include <span>

namespace parlor::tournaments {
namespace {

/// Contenders in a row, so that each run of a table's size is one table.
using SeatingOrder = std::vector<std::size_t>;

/// Multiplies in the finite field of `size` elements, which is a power of two up to 128.
std::size_t galois_product(std::size_t one, std::size_t other, std::size_t size) {
  constexpr std::array<std::size_t, 8> kIrreducible = {0b1,     0b11,     0b111,     0b1011,
                                                       0b10011, 0b100101, 0b1000011, 0b10000011};
  std::size_t product = 0;
  for (; other != 0; other >>= 1U) {
    if ((other & 1U) != 0) product ^= one;
    one <<= 1U;
    if ((one & size) != 0) one ^= kIrreducible.at(std::countr_zero(size));
  }
  return product;
}

/// A round of a transversal design. The players stand in a row for each seat, and a table takes
/// those on a line of this slope. If the number of tables is a prime or a power of two, and at
/// least the table's size, no two slopes share a pair.
SeatingOrder design_round(const SeatingOrder& players, const Field& field, std::size_t slope) {
  const std::size_t size = field.table_size;
  const std::size_t tables = players.size() / size;
  const bool is_binary = std::has_single_bit(tables) && tables >= size;
  SeatingOrder order(players.size());
  for (std::size_t table = 0; table < tables; ++table) {
    for (std::size_t row = 0; row < size; ++row) {
      const std::size_t column =
          is_binary ? table ^ galois_product(row, slope, tables) : (table + (row * slope)) % tables;
      order[(table * size) + ((row + field.rounds_played) % size)] =
          players[(row * tables) + column];
    }
  }
  return order;
}

class SeatingSearch {
 public:
  SeatingSearch(const Field& field, Random& random)
      : field_(&field), random_(&random), ranks_(field.size()) {
    for (const Contender& one : field.contenders)
      ranks_[&one - field.contenders.data()] = std::ranges::count_if(
          field.contenders, [&one](const Contender& other) { return other.points > one.points; });
  }

  /// A second repeat of one pair counts for more than a first repeat of another.
  [[nodiscard]] std::int64_t repeats(const SeatingOrder& order) const {
    std::int64_t total = 0;
    for (std::size_t place = 0; place < order.size(); ++place)
      total += cost_at(order, place, false);
    return total / (2 * kRepeat);
  }

  /// Swaps players at random, and sometimes keeps a swap that adds a repeat, in order to get out of
  /// a dead end. Returns the best seating on the way.
  SeatingOrder with_fewer_repeats(SeatingOrder order) {
    SeatingOrder best = order;
    std::int64_t least = repeats(order) * kRepeat;
    std::int64_t cost = least;
    for (std::size_t step = 0; step < steps() && least > 0; ++step) {
      cost += try_swap(order, order.size(), false, random_->below(kUphillOdds) == 0 ? kRepeat : 0);
      if (cost >= least) continue;
      least = cost;
      best = order;
    }
    return best;
  }

  /// It adds no repeat.
  SeatingOrder with_closer_ranks(SeatingOrder order) {
    for (std::size_t step = 0; step < steps(); ++step)
      try_swap(order, step % 2 == 0 ? order.size() : 4 * field_->table_size, true, 0);
    return order;
  }

 private:
  static constexpr std::int64_t kRepeat = 10'000;
  static constexpr std::uint32_t kUphillOdds = 200;

  [[nodiscard]] std::size_t steps() const {
    return std::min<std::size_t>(1000 * field_->size(), 100'000);
  }

  [[nodiscard]] std::int64_t cost_at(const SeatingOrder& order, std::size_t place,
                                     bool with_ranks) const {
    const std::size_t one = order[place];
    std::int64_t cost = 0;
    for (const std::size_t other :
         std::span(order).subspan(place - (place % field_->table_size), field_->table_size)) {
      const std::int64_t met = field_->meetings(one, other);
      cost += (met * met * kRepeat) + (with_ranks ? std::abs(ranks_[one] - ranks_[other]) : 0);
    }
    return cost;
  }

  /// Returns the change in cost, which is at most `tolerance`.
  std::int64_t try_swap(SeatingOrder& order, std::size_t reach, bool with_ranks,
                        std::int64_t tolerance) {
    const std::size_t one = random_->below(static_cast<std::uint32_t>(order.size()));
    const std::size_t other =
        (one + random_->below(static_cast<std::uint32_t>(reach))) % order.size();
    if (one / field_->table_size == other / field_->table_size) return 0;
    const auto cost = [&] {
      return cost_at(order, one, with_ranks) + cost_at(order, other, with_ranks);
    };
    const std::int64_t before = cost();
    std::swap(order[one], order[other]);
    const std::int64_t change = cost() - before;
    if (change <= tolerance) return change;
    std::swap(order[one], order[other]);
    return 0;
  }

  const Field* field_;
  Random* random_;
  std::vector<std::int64_t> ranks_;
};

/// How many of the planned rounds after this one a search can seat without a repeat.
std::size_t clean_rounds_after(Field field, SeatingOrder order, std::size_t wanted,
                               Random& random) {
  for (std::size_t clean = 0; clean < wanted; ++clean) {
    for (std::size_t first = 0; first < order.size(); first += field.table_size) {
      const auto table = std::span(order).subspan(first, field.table_size);
      field.add_table({table.begin(), table.end()});
    }
    SeatingSearch search(field, random);
    order = search.with_fewer_repeats(std::move(order));
    if (search.repeats(order) > 0) return clean;
  }
  return wanted;
}

/// A seating without repeats can still force some in a later round, so several are tried.
SeatingOrder searched_seating(const Field& field, SeatingOrder order, bool is_ranked,
                              Random& random) {
  constexpr std::size_t kFarthestLook = 8;
  const std::size_t attempts =
      std::max<std::size_t>(2400 / std::max<std::size_t>(field.size(), 30), 1);
  const std::size_t possible =
      std::min(field.rounds_planned, (field.size() - 1) / (field.table_size - 1));
  const std::size_t to_come =
      std::min(possible - std::min(possible, field.rounds_played + 1), kFarthestLook);
  SeatingSearch search(field, random);
  SeatingOrder best;
  std::pair<std::int64_t, std::size_t> least_faults(INT64_MAX, 0);
  for (std::size_t attempt = 0; attempt < attempts; ++attempt) {
    order = search.with_fewer_repeats(std::move(order));
    if (is_ranked) order = search.with_closer_ranks(std::move(order));
    std::pair faults(search.repeats(order), to_come);
    if (faults.first == 0) faults.second -= clean_rounds_after(field, order, to_come, random);
    if (faults < least_faults) std::tie(best, least_faults) = std::pair(order, faults);
    if ((faults.first == 0 && faults.second == 0) || field.rounds_played >= possible) break;
    random.shuffle(order);
  }
  return best;
}

/// Keeps the order unless another gives its players seats that they have had less often.
void even_out_seats(const Field& field, std::vector<std::size_t>& table) {
  const auto cost = [&field](const std::vector<std::size_t>& order) {
    int total = 0;
    for (Seat seat = 0; seat < order.size(); ++seat) {
      const int had = field.contenders[order[seat]].seats.at(seat);
      total += had * had;
    }
    return total;
  };
  std::vector<std::size_t> order = table;
  std::ranges::sort(order);
  for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
    if (cost(order) < cost(table)) table = order;
  }
}

}  // namespace

Pairing seat_groups(const Field& field, Random& random) {
  const std::size_t size = field.table_size;
  SeatingOrder players = field.ranking();
  Pairing pairing{.byes = {players.rbegin(), players.rend()}};
  std::ranges::stable_sort(pairing.byes, {},
                           [&field](std::size_t one) { return field.contenders[one].byes; });
  pairing.byes.resize(field.size() % size);
  for (const std::size_t bye : pairing.byes) std::erase(players, bye);

  SeatingSearch search(field, random);
  const bool is_ranked =
      field.contenders[players.front()].points != field.contenders[players.back()].points;
  SeatingOrder best =
      is_ranked ? search.with_closer_ranks(players) : design_round(players, field, 0);
  std::int64_t repeats = search.repeats(best);
  for (std::size_t slope = 1; !is_ranked && repeats > 0 && slope < players.size() / size; ++slope) {
    const SeatingOrder order = design_round(players, field, slope);
    if (search.repeats(order) < repeats) best = order;
    repeats = search.repeats(best);
  }
  // The design's rows have not met among themselves.
  if (search.repeats(players) < repeats) best = players;
  if (is_ranked || search.repeats(best) > 0)
    best = searched_seating(field, std::move(best), is_ranked, random);

  for (std::size_t first = 0; first < best.size(); first += size) {
    const auto table = std::span(best).subspan(first, size);
    even_out_seats(field, pairing.tables.emplace_back(table.begin(), table.end()));
  }
  // The leaders get the first table.
  std::ranges::stable_sort(pairing.tables, std::greater(), [&field](const auto& table) {
    double points = 0;
    for (const std::size_t one : table) points += field.contenders[one].points;
    return points;
  });
  return pairing;
}

}  // namespace parlor::tournaments
