#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <set>

#include "server/tournaments/pairing/groups.h"
#include "server/tournaments/pairing/pairs.h"

namespace parlor::tournaments {
namespace {

Random seeded(std::size_t seed) { return Deal("pairing").stream(Purpose::kSeating, seed); }

/// Checks that everybody has exactly one place, and adds the round with random winners.
void play_round(Field& field, const Pairing& pairing, Random& random, bool with_points) {
  std::multiset<std::size_t> placed(pairing.byes.begin(), pairing.byes.end());
  for (const auto& table : pairing.tables) {
    ASSERT_EQ(table.size(), field.table_size);
    placed.insert(table.begin(), table.end());
    field.add_table({table.begin(), table.end()});
    for (int half = 0; with_points && half < 2; ++half)
      field.contenders[random.pick(table)].points += 0.5;
  }
  for (const std::size_t bye : pairing.byes) {
    ++field.contenders[bye].byes;
    field.contenders[bye].points += with_points ? 1 : 0;
  }
  ++field.rounds_played;
  ASSERT_EQ(placed.size(), field.size());
  ASSERT_EQ(std::set(placed.begin(), placed.end()).size(), field.size());
}

int most_meetings(const Field& field) {
  int most = 0;
  for (std::size_t one = 0; one < field.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other)
      most = std::max(most, field.meetings(one, other));
  }
  return most;
}

int most_uneven_seats(const Field& field) {
  int most = 0;
  for (const Contender& one : field.contenders) {
    const auto [least, greatest] =
        std::ranges::minmax(std::span(one.seats).first(field.table_size));
    most = std::max(most, greatest - least);
  }
  return most;
}

TEST(SwissPairing, KeepsItsRulesInFieldsOfTwoTo256) {
  for (std::size_t size = 2; size <= 256;
       size +=
       1 + (size > 40 ? std::min<std::size_t>(42, 255 - std::min<std::size_t>(size, 255)) : 0)) {
    SCOPED_TRACE(size);
    Random random = seeded(size);
    Field field(size, 2);
    for (std::size_t round = 0; std::cmp_less(round, std::bit_width(size - 1)); ++round)
      play_round(field, swiss_pairs(field), random, true);
    EXPECT_EQ(most_meetings(field), 1);
    EXPECT_LE(std::ranges::max(field.contenders, {}, &Contender::byes).byes, 1);
    EXPECT_LE(most_uneven_seats(field), 2);
  }
}

/// Repeats, pairs whose starts cannot both stay within two, and squared differences of points.
using Faults = std::array<double, 3>;

Faults with_pair(Faults faults, const Field& field, std::size_t one, std::size_t other) {
  const Contender& first = field.contenders[one];
  const Contender& second = field.contenders[other];
  const int product = (first.seats[0] - first.seats[1]) * (second.seats[0] - second.seats[1]);
  const bool both_at_limit = std::abs(first.seats[0] - first.seats[1]) >= 2 &&
                             std::abs(second.seats[0] - second.seats[1]) >= 2;
  faults[0] += field.meetings(one, other);
  faults[1] += product > 0 && both_at_limit ? 1 : 0;
  faults[2] += std::pow(first.points - second.points, 2);
  return faults;
}

Faults least_faults(const Field& field, const std::vector<std::size_t>& left,
                    const Faults& so_far) {
  if (left.empty()) return so_far;
  Faults best = {1e9};
  for (std::size_t index = 1; index < left.size(); ++index) {
    std::vector<std::size_t> rest(left.begin() + 1, left.end());
    std::erase(rest, left[index]);
    best =
        std::min(best, least_faults(field, rest, with_pair(so_far, field, left[0], left[index])));
  }
  return best;
}

TEST(SwissPairing, IsAsGoodAsBruteForceOnSmallFields) {
  for (std::size_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random = seeded(seed);
    Field field(4 + (2 * (seed % 4)), 2);
    for (std::size_t round = 0; round < field.size(); ++round) {
      const Pairing pairing = swiss_pairs(field);
      Faults faults{};
      for (const auto& pair : pairing.tables) faults = with_pair(faults, field, pair[0], pair[1]);
      EXPECT_EQ(faults, least_faults(field, field.ranking(), {}));
      play_round(field, pairing, random, true);
    }
  }
}

TEST(SwissPairing, FirstRoundPairsTheUpperHalfAgainstTheLower) {
  const Pairing pairing = swiss_pairs(Field(7, 2));
  EXPECT_EQ(pairing.tables, (std::vector<std::vector<std::size_t>>{{0, 3}, {4, 1}, {2, 5}}));
  EXPECT_EQ(pairing.byes, std::vector<std::size_t>{6});
}

TEST(RoundRobinPairing, EverybodyMeetsEverybodyOnceWithEvenStarts) {
  for (std::size_t size = 2; size <= 24; ++size) {
    SCOPED_TRACE(size);
    Random random = seeded(size);
    Field field(size, 2);
    for (int cycle = 1; cycle <= 2; ++cycle) {
      for (std::size_t round = 0; round < size - 1 + (size % 2); ++round)
        play_round(field, round_robin_pairs(field), random, false);
      EXPECT_EQ(field.fewest_meetings(), cycle);
      EXPECT_EQ(most_meetings(field), cycle);
      EXPECT_LE(most_uneven_seats(field), 2 - cycle);
    }
  }
}

TEST(RoundRobinPairing, FinishesWithoutRepeatsAfterTheFieldHasChanged) {
  Random random = seeded(1);
  Field field(7, 2);
  for (std::size_t other = 1; other < 5; ++other) field.add_table({other - 1, other});
  while (field.fewest_meetings() == 0 && field.rounds_played < 12)
    play_round(field, round_robin_pairs(field), random, false);
  EXPECT_EQ(field.fewest_meetings(), 1);
  EXPECT_EQ(most_meetings(field), 1);
}

TEST(GroupSeating, NobodyMeetsTwiceAndTheWindsAreEven) {
  for (const auto& [size, rounds] : {std::pair(16, 5), {20, 5}, {28, 6}, {64, 8}, {256, 8}}) {
    SCOPED_TRACE(size);
    Random random = seeded(size);
    Field field(size, 4);
    for (int round = 0; round < rounds; ++round)
      play_round(field, seat_groups(field, random), random, false);
    EXPECT_EQ(most_meetings(field), 1);
    EXPECT_LE(most_uneven_seats(field), 1);
  }
}

TEST(GroupSeating, SwissLooksAheadSoThatNobodyMeetsTwice) {
  for (const auto& [size, rounds] : {std::pair(16, 5), {28, 6}, {64, 8}}) {
    for (std::size_t seed = 0; seed < 3; ++seed) {
      Random random = seeded(seed);
      Field field(size, 4);
      field.rounds_planned = rounds;
      for (int round = 0; round < rounds; ++round)
        play_round(field, seat_groups(field, random), random, true);
      EXPECT_EQ(most_meetings(field), 1) << size;
    }
  }
}

TEST(GroupSeating, ByesGoRound) {
  for (const std::size_t size : {5, 14, 27}) {
    Random random = seeded(size);
    Field field(size, 4);
    for (int round = 0; round < 4; ++round)
      play_round(field, seat_groups(field, random), random, size == 27);
    const auto [least, most] = std::ranges::minmax(field.contenders, {}, &Contender::byes);
    EXPECT_LE(most.byes - least.byes, 1);
    EXPECT_TRUE(size < 27 || most_meetings(field) == 1);
  }
}

TEST(GroupSeating, SwissSeatsTheLeadersTogether) {
  Random random = seeded(1);
  Field field(8, 4);
  for (const std::size_t leader : {1, 2, 5, 7}) field.contenders[leader].points = 30;
  auto first = seat_groups(field, random).tables.front();
  std::ranges::sort(first);
  EXPECT_EQ(first, (std::vector<std::size_t>{1, 2, 5, 7}));
}

}  // namespace
}  // namespace parlor::tournaments
