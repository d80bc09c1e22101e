#include "server/insights/estimates.h"

#include <gtest/gtest.h>

#include "base/random.h"

namespace parlor {
namespace {

TEST(Estimates, MatchTheTextbookIntervals) {
  const std::vector<RatioPart> places = {{1, 1}, {2, 1}, {3, 1}, {4, 1}, {0, 0}};
  const RatioEstimate mean = estimate_ratio(places, false).value();
  EXPECT_DOUBLE_EQ(mean.value, 2.5);
  EXPECT_NEAR(mean.high.value(), 2.5 + (3.18245 * 0.645497), 1e-4);

  const RatioPart none_of_ten{0, 10};
  const RatioEstimate share = estimate_ratio({&none_of_ten, 1}, true).value();
  EXPECT_NEAR(share.low.value(), 0, 1e-12);
  EXPECT_NEAR(share.high.value(), 0.27753, 1e-4);
  EXPECT_FALSE(estimate_ratio({&none_of_ten, 1}, false).value().low);
  EXPECT_FALSE(estimate_ratio({}, true));
}

TEST(Estimates, CoverTheTrueShareWhenTheHandsOfAGameAreAlike) {
  Random random = Deal("estimates").stream(Purpose::kBot, 0);
  constexpr int kSamples = 1000;
  int covered = 0;
  for (int sample = 0; sample < kSamples; ++sample) {
    std::vector<RatioPart> games(60, {0, 10});
    for (RatioPart& game : games) {
      const unsigned percent = random.below(2) == 0 ? 5 : 45;
      for (int hand = 0; hand < 10; ++hand) game.count += random.below(100) < percent ? 1 : 0;
    }
    const RatioEstimate share = estimate_ratio(games, true).value();
    covered += share.low <= 0.25 && 0.25 <= share.high ? 1 : 0;
  }
  EXPECT_NEAR(covered, 0.95 * kSamples, 0.025 * kSamples);
}

}  // namespace
}  // namespace parlor
