#include "arena/schedule.h"
#include "arena/sprt.h"
#include "arena/standings.h"
#include "base/random.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

TEST(RoundRobin, EveryTwoMeetAndAllPlayEquallyOften) {
  for (const std::size_t seats : {2, 3, 4, 6}) {
    for (const std::size_t entrants : {seats, seats + 1, std::size_t{15}, std::size_t{40}}) {
      std::set<std::pair<std::size_t, std::size_t>> met;
      std::vector<int> games(entrants);
      const auto tables = arena::round_robin(entrants, seats);
      for (const arena::Pairing& table : tables) {
        ASSERT_EQ(std::set(table.begin(), table.end()).size(), seats);
        for (const std::size_t entrant : table) {
          ++games[entrant];
          for (const std::size_t other : table) met.emplace(entrant, other);
        }
      }
      EXPECT_EQ(met.size(), entrants * entrants);
      EXPECT_THAT(games, ::testing::Each(games[0]));
      if (seats == 2) {
        EXPECT_EQ(tables.size(), entrants * (entrants - 1) / 2);
      }
    }
  }
}

const Outcome kFirstSeatWins{.results = {{1, "win", 1, 1}, {2, "lose", 0, 0}}};
const Outcome kBothDraw{.results = {{1, "draw", 0, 0}, {1, "draw", 0, 0}}};

TEST(Standings, TheIntervalIsStudentsOverDeals) {
  const arena::Tally::Game won{&kFirstSeatWins, 0};
  const arena::Tally::Game lost{&kFirstSeatWins, 1};
  arena::Tally tally;
  tally.add_deal(std::array{won, lost});
  EXPECT_EQ(tally.place_interval(), std::pair(1.0, 2.0));
  for (int i = 0; i < 3; ++i) {
    tally.add_deal(std::array{won, won});
    tally.add_deal(std::array{lost, lost});
    tally.add_deal(std::array{lost, won});
  }
  // Ten deals with a mean of 1.5 and a variance of 1/6; t is 2.262 for nine degrees of freedom.
  EXPECT_EQ(tally.wins, 10);
  EXPECT_NEAR(tally.place_interval().first, 1.5 - 0.292, 0.001);
  EXPECT_NEAR(tally.place_interval().second, 1.5 + 0.292, 0.001);
  EXPECT_NEAR(tally.share_interval().second, 0.5 + 0.292, 0.001);
  tally.add_deal(std::array<arena::Tally::Game, 2>{{{&kBothDraw, 0}, won}});
  EXPECT_EQ(tally.share(), 11.5 / 22);
}

TEST(Sprt, ErrsAboutOnceInTwentyAtEitherLead) {
  const arena::Sprt sprt = must(arena::Sprt::read("0, 70"));
  Random random = Deal("sprt").stream(Purpose::kBot, 0);
  for (const auto& [percent, right] :
       {std::pair(50U, arena::Sprt::Verdict::kLow), std::pair(60U, arena::Sprt::Verdict::kHigh)}) {
    const auto game = [&random, chance = percent] {
      return arena::Tally::Game{&kFirstSeatWins, random.below(100) < chance ? 0U : 1U};
    };
    int wrong = 0;
    for (int match = 0; match < 400; ++match) {
      arena::Tally tally;
      while (arena::Sprt::verdict_of(sprt.log_ratio(tally)) == arena::Sprt::Verdict::kOpen)
        tally.add_deal(std::array{game(), game()});
      wrong += arena::Sprt::verdict_of(sprt.log_ratio(tally)) == right ? 0 : 1;
    }
    EXPECT_GT(wrong, 4);
    EXPECT_LT(wrong, 30);
  }
}

}  // namespace
}  // namespace parlor::test
