#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/crypto.h"
#include "engine/bot.h"
#include "engine/match.h"
#include "games/registry.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

TEST(Ladder, EachLevelHasANumberAHigherRatingAndOneNameInTheList) {
  for (const Rules* rules : all_games()) {
    if (rules->bot == nullptr) continue;
    const Ladder& ladder = rules->bot->ladder;
    const auto names = bots_of(*rules);
    ASSERT_EQ(std::ssize(names), 1 + ladder.master());
    for (Level level = 1; level <= ladder.master(); ++level) {
      EXPECT_EQ(must(find_level(*rules, fmt::format("level{}", level))), level);
      EXPECT_EQ(must(find_level(*rules, names[level])), level);
    }
    EXPECT_THAT(names, ::testing::IsSupersetOf({"easy", "normal", "strong", "master"}));
    EXPECT_EQ(std::ranges::adjacent_find(ladder.ratings, std::greater_equal()),
              ladder.ratings.end());
    EXPECT_FALSE(find_level(*rules, "level0"));
    EXPECT_FALSE(find_level(*rules, fmt::format("level{}", ladder.master() + 1)));
  }
}

TEST(Ladder, AScaledBudgetLiesBetweenItsEndsAndNeverPassesTheWhole) {
  const Budget whole = Budget::of_nodes(25'600);
  EXPECT_DOUBLE_EQ(whole.scaled_from(100, 0).used(100), 1);
  EXPECT_DOUBLE_EQ(whole.scaled_from(100, 3).used(800), 1);
  EXPECT_DOUBLE_EQ(whole.scaled_from(100, 8).used(25'600), 1);
  EXPECT_DOUBLE_EQ(whole.scaled_from(1'000'000, 3).used(25'600), 1);
  EXPECT_DOUBLE_EQ(whole.share(0.25).used(6400), 1);
}

/// These change with any change to a bot or its weights, and with nothing else: not with the
/// machine, the compiler or its flags.
TEST(Ladder, TheSameSeedAndNodesGiveTheSameChoicesOnEveryMachine) {
  const std::map<std::string_view, std::string> digests = {
      {"trid", "a85d750b2d49"}, {"mahjong", "faa6b8e8e46a"}, {"carcassonne", "025915f419a7"}};
  for (const auto& [name, digest] : digests) {
    const Rules& rules = *must(find_rules(all_games(), name));
    Match match = must(Match::start(
        rules,
        {.rules_version = rules.version, .seats = rules.seats.default_count, .secret = "ladder"}));
    std::string choices;
    while (match.moves() < 60 && !match.outcome()) {
      const Seat seat = first_of(match.to_act()).value();
      const Level master = rules.bot->ladder.master();
      const Level level = match.moves() % 4 == 0 ? 1 + (match.moves() / 4 % master) : master;
      const std::string action =
          choose(*rules.bot, match.game(), seat, level, Budget::of_nodes(3000),
                 Deal("ladder").stream(Purpose::kBot, match.moves()));
      choices += action + '\n';
      must(match.act(seat, action));
    }
    EXPECT_EQ(sha256_hex(choices).substr(0, 12), digest) << name;
  }
}

}  // namespace
}  // namespace parlor::test
