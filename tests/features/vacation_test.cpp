#include <gtest/gtest.h>

#include "server/vacations/allowance.h"

namespace parlor {
namespace {

constexpr Millis kNewYear2027 = 1'798'761'600'000;
constexpr Millis kJune = kNewYear2027 + (160 * kDay);

TEST(Vacation, UsesUpTheYearsAllowanceAndThenEndsByItself) {
  const Vacation first =
      Vacation().switched(true, kJune)->switched(false, kJune + (10 * kDay)).value();
  EXPECT_EQ(first.used(kJune + (50 * kDay)), 10 * kDay);

  const Vacation second = first.switched(true, kJune + (50 * kDay)).value();
  EXPECT_TRUE(second.is_on(kJune + (70 * kDay) - 1));
  EXPECT_FALSE(second.is_on(kJune + (70 * kDay)));
  EXPECT_EQ(second.switched(true, kJune + (71 * kDay)).error().reason, "no_vacation_left");
  EXPECT_EQ(second.used(kJune + (365 * kDay)), 0);
}

TEST(Vacation, CountsOnlyTheDaysAfterNewYearTowardsTheNewYear) {
  const Vacation begun = Vacation().switched(true, kNewYear2027 - (5 * kDay)).value();
  EXPECT_EQ(begun.switched(false, kNewYear2027 + (2 * kDay))->used(kJune), 2 * kDay);
}

TEST(Vacation, CostsAnHourAtLeast) {
  EXPECT_EQ(Vacation().switched(true, kJune)->switched(false, kJune + 1)->used(kJune + 2), kHour);
}

}  // namespace
}  // namespace parlor
