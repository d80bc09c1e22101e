#include "server/ratings/rating.h"

#include "support/checks.h"

namespace parlor::test {
namespace {

/// The expected figures are those of npm's openskill 5.0.1.
void expect_rated(const std::vector<Rating>& before, const std::vector<int>& places,
                  const std::vector<Rating>& expected) {
  const auto after = rate(before, places);
  ASSERT_EQ(after.size(), expected.size());
  for (std::size_t i = 0; i < after.size(); ++i) {
    EXPECT_NEAR(after[i].mu, expected[i].mu, 1e-8) << "player " << i;
    EXPECT_NEAR(after[i].sigma, expected[i].sigma, 1e-8) << "player " << i;
  }
}

TEST(Rating, AWinBetweenNewcomers) {
  expect_rated({{}, {}}, {1, 2}, {{27.635389493, 8.065901414}, {22.364610507, 8.065901414}});
}

TEST(Rating, ADrawDrawsTwoRatingsTogether) {
  expect_rated({{30, 3}, {22, 7}}, {1, 1},
               {{29.816201856, 2.991540652}, {23.000048959, 6.710240519}});
}

TEST(Rating, AnUpsetMovesTheLessCertainRatingMore) {
  expect_rated({{30, 3}, {22, 7}}, {2, 1},
               {{29.348549585, 2.991540652}, {25.544553263, 6.710240519}});
}

TEST(Rating, SixPlayersWithTwoTies) {
  expect_rated({{27, 2}, {}, {18, 5}, {33, 4}, {25, 1}, {40, 8}}, {1, 4, 1, 6, 4, 3},
               {{27.084743881, 2.001528447},
                {24.710114149, 8.103491723},
                {18.617268487, 4.995640920},
                {32.128419336, 3.984597765},
                {24.995797075, 1.003418480},
                {41.085871461, 7.802916239}});
}

TEST(Rating, IsShownFrom1500) {
  const auto shown = [](const Rating& rating) {
    return std::vector{rating.shown(), rating.uncertainty(), rating.conservative()};
  };
  EXPECT_THAT(shown({}), ElementsAre(1500, 250, 750));
  EXPECT_THAT(shown({35, 2}), ElementsAre(1800, 60, 1620));
}

}  // namespace
}  // namespace parlor::test
