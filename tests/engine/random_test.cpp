#include "base/random.h"

#include <map>
#include <numeric>

#include "support/checks.h"

namespace parlor::test {
namespace {

std::vector<int> shuffled(Random random, std::size_t count) {
  std::vector<int> items(count);
  std::iota(items.begin(), items.end(), 0);
  random.shuffle(items);
  return items;
}

// Stored games depend on these numbers. They come from the method of docs/architecture.md, carried
// out with OpenSSL's ChaCha20 and none of this code.
TEST(Shuffle, NeverChanges) {
  EXPECT_THAT(shuffled(Deal("parlor").stream(Purpose::kShuffle, 0), 20),
              ElementsAre(10, 12, 17, 18, 5, 15, 14, 6, 0, 8, 16, 9, 4, 7, 13, 19, 11, 1, 3, 2));
  const std::vector<std::string> contributions = {"otter", "heron"};
  EXPECT_THAT(shuffled(Deal("parlor", contributions).stream(Purpose::kShuffle, 3), 8),
              ElementsAre(1, 7, 6, 2, 0, 4, 3, 5));
  EXPECT_THAT(shuffled(Deal("parlor").stream(Purpose::kSeating, 0), 6),
              ElementsAre(2, 3, 0, 1, 4, 5));

  Random random = Deal("parlor").stream(Purpose::kBot, 7);
  for (const std::uint32_t expected :
       {1847080774U, 828585507U, 2849700818U, 2489608495U, 2282337869U, 2808820710U}) {
    EXPECT_EQ(random.below(3'000'000'000), expected);
  }
}

TEST(Shuffle, ContributionsCannotBeRegroupedIntoTheSameDeal) {
  const auto deal = [](const std::vector<std::string>& parts) {
    return shuffled(Deal("secret", parts).stream(Purpose::kShuffle, 0), 20);
  };
  const std::set deals = {deal({}), deal({""}), deal({"ab"}), deal({"a", "b"}), deal({"b", "a"})};
  EXPECT_EQ(deals.size(), 5);
}

TEST(Shuffle, EveryOrderIsAsLikely) {
  std::map<std::vector<int>, int> counts;
  const Deal deal("fair");
  for (int hand = 0; hand < 24'000; ++hand)
    ++counts[shuffled(deal.stream(Purpose::kShuffle, hand), 4)];
  ASSERT_EQ(counts.size(), 24);
  // Four standard deviations.
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 124);
}

}  // namespace
}  // namespace parlor::test
