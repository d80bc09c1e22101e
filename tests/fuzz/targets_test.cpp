#include "fuzz/targets.h"

#include <gtest/gtest.h>

#include "base/random.h"

namespace parlor::fuzz {
namespace {

/// Changes a byte, drops a stretch, or puts in a stretch of another seed.
std::string mutated(std::string text, std::string_view other, Random& random) {
  const auto place_in = [&random](std::string_view some) {
    return random.below(static_cast<std::uint32_t>(some.size()));
  };
  const std::size_t place = place_in(text);
  const std::size_t length = 1 + random.below(12);
  switch (random.below(4)) {
    case 0: text[place] = static_cast<char>(random.below(256)); return text;
    case 1: text[place] = other[place_in(other)]; return text;
    case 2: return text.erase(place, length);
    default: return text.insert(place, other.substr(place_in(other), length));
  }
}

class FuzzTarget : public ::testing::TestWithParam<std::size_t> {
 protected:
  static const Target& target() { return targets()[GetParam()]; }
};

TEST_P(FuzzTarget, AcceptsItsSeedsAndKeepsItsProperties) {
  const auto seeds = target().seeds();
  ASSERT_FALSE(seeds.empty());
  for (const std::string& seed : seeds) EXPECT_TRUE(target().run(seed)) << seed;
}

TEST_P(FuzzTarget, KeepsItsPropertiesOnSeededMutations) {
  constexpr int kRuns = 100;
  const auto seeds = target().seeds();
  Random random = Deal("mutations").stream(Purpose::kShuffle, 0);
  int refused = 0;
  for (int run = 0; run < kRuns; ++run) {
    const std::string& seed = random.pick(seeds);
    const std::string input = mutated(seed, random.pick(seeds), random);
    EXPECT_NO_THROW(refused += target().run(input) ? 0 : 1) << input;
  }
  EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Parsers, FuzzTarget, ::testing::Range(std::size_t{0}, targets().size()),
                         [](const auto& each) { return std::string(targets()[each.param].name); });

}  // namespace
}  // namespace parlor::fuzz
