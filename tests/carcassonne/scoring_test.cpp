#include "carcassonne/test_game.h"

namespace parlor::test {
namespace {

using ::testing::EndsWith;

TEST(CarcassonneScoring, ACityOfTwoTilesPaysFourAndInTheOldEditionTwo) {
  EXPECT_THAT(TestGame("E").turn("1 0 R270", "meeple 2").paid,
              ElementsAre("0: city at 0 0 position 4: 2 tiles x 2 = 4"));
  EXPECT_THAT(TestGame("E", "tiny_city=2").turn("1 0 R270", "meeple 2").paid,
              ElementsAre(EndsWith("2 tiles x 1 = 2")));
}

TEST(CarcassonneScoring, AFollowerThatScoresAtOnceIsSeenOnItsTileFirst) {
  TestGame game("E");
  game.lay("1 0 R270");
  std::vector<Folded> steps;
  must(game.match.act(0, "meeple 2", [&] { steps.push_back(game.view()); }));
  ASSERT_EQ(steps.size(), 2);
  EXPECT_THAT(steps[0], IsSupersetOf({"Meeple@1 meeplePosition MeeplePosition@22",
                                      "Player@0 score 0", "Player@0 supply 6"}));
  EXPECT_THAT(steps[1],
              IsSupersetOf({"Meeple@1 meeplePosition MeeplePosition@22", "Player@0 score 4"}));
  EXPECT_THAT(
      game.view(),
      IsSupersetOf({"Player@0 supply 7", "Scoring@1 type city", "Scoring@1 players Player@0",
                    "Scoring@1 sum 2 tiles x 2 = 4", "Scoring@1 positions MeeplePosition@14",
                    "Scoring@1 positions MeeplePosition@22"}));
}

TEST(CarcassonneScoring, ATileWithTwoPartsOfOneCityCountsOnceThoughTheLastTileTouchesItTwice) {
  TestGame game("I N N M");
  game.turn("-1 0 R180", "meeple 2").turn("-2 0 R90").turn("-2 -1 R180").turn("-1 -1 R270");
  EXPECT_THAT(game.paid, ElementsAre(EndsWith("4 tiles x 2 + 1 pennant x 2 = 10")));
  TestGame plain("I N N N");
  plain.turn("-1 0 R180", "meeple 2").turn("-2 0 R90").turn("-2 -1 R180").turn("-1 -1 R270");
  EXPECT_THAT(plain.paid, ElementsAre(EndsWith("4 tiles x 2 = 8")));
}

TEST(CarcassonneScoring, ARingRoadIsCompleteAndPaysOnce) {
  TestGame game("VVVV");
  game.turn("-1 0 R0", "meeple 3").turn("-2 0 R270").turn("-2 1 R180").turn("-1 1 R90");
  EXPECT_THAT(game.paid, ElementsAre("0: road at -1 0 position 3: 4 tiles x 1 = 4"));
  EXPECT_THAT(game.view(), Contains("Player@0 supply 7"));
}

/// Both players start a road, with these figures, and the roads are joined and closed.
TestGame shared_road(std::string_view first, std::string_view options) {
  TestGame game("A A V V", options);
  game.turn("0 -1 R0", first).turn("-1 0 R0", "meeple 3").turn("0 1 R90").turn("-1 1 R180");
  return game;
}

TEST(CarcassonneScoring, TiedPlayersEachGetTheWholeAndABigFollowerBreaksTheTie) {
  EXPECT_THAT(shared_road("meeple 3", "").match.scores(), ElementsAre(5, 5));
  const TestGame big = shared_road("meeple 3 big", "inns");
  EXPECT_THAT(big.match.scores(), ElementsAre(5, 0));
  EXPECT_THAT(big.view(), Contains("Player@1 supply 7"));
}

TEST(CarcassonneScoring, ACloisterIsCompletedByADiagonalNeighbour) {
  TestGame game("B U U B B B E E");
  game.turn("-1 0 R0", "meeple 2")
      .turn("0 1 R0")
      .turn("0 -1 R0")
      .turn("-1 1 R0")
      .turn("-1 -1 R0")
      .turn("-2 0 R0")
      .turn("-2 1 R270");
  EXPECT_THAT(game.paid, IsEmpty());
  EXPECT_THAT(game.view(), Contains("Player@0 projected 8"));
  EXPECT_THAT(game.turn("-2 -1 R270").paid,
              ElementsAre("0: cloister at -1 0 position 2: 9 tiles x 1 = 9"));
}

TEST(CarcassonneScoring, TheEndPaysUnfinishedFeaturesAndThenFieldsForTheirCompleteCities) {
  TestGame game("H U F", "max_tiles=3");
  game.turn("1 0 R0", "meeple 1").turn("0 1 R0", "meeple 3").turn("2 0 R0", "meeple 3");
  EXPECT_THAT(game.paid,
              ElementsAre("0: final: city at 1 0 position 2: 2 tiles x 1 + 1 pennant x 1 = 3",
                          "1: final: road at 0 0 position 3: 2 tiles x 1 = 2",
                          "0: final: field at 1 0 position 1: 1 city x 3 = 3"));
  EXPECT_THAT(game.view(),
              IsSupersetOf({"CarcassonneGame@1 winners Player@0", "Player@0 projected 6"}));
}

TEST(CarcassonneScoring, WhoResignsIsNoWinner) {
  TestGame game("E");
  must(game.turn("1 0 R270", "meeple 2").match.command(0, Command::kResign));
  EXPECT_THAT(game.view(), Contains(HasSubstr("winners")).Times(1));
  EXPECT_THAT(game.view(), Contains("CarcassonneGame@1 winners Player@1"));
  EXPECT_THAT(game.view(), Contains("CarcassonneGame@1 phase over"));
  EXPECT_THAT(game.view(), Not(Contains(HasSubstr("currentPlayer"))));
}

TEST(CarcassonneInns, AnInnDoublesACompleteRoadAndVoidsAnUnfinishedOne) {
  const auto road = [](std::string_view options) {
    TestGame game("IC15 A A", options);
    game.turn("0 1 R90", "meeple 3").turn("0 2 R180");
    return game;
  };
  EXPECT_THAT(road("inns").turn("0 -1 R0").paid, ElementsAre(EndsWith("4 tiles x 2 = 8")));
  EXPECT_THAT(road("inns max_tiles=2").paid, ElementsAre(EndsWith("3 tiles x 0 = 0")));
  EXPECT_THAT(road("inns max_tiles=2 without=inn_cathedral").paid,
              ElementsAre(EndsWith("3 tiles x 1 = 3")));
}

TEST(CarcassonneInns, ACathedralTriplesACompleteCity) {
  TestGame game("IC01 E E E", "inns");
  game.turn("1 0 R0", "meeple 1").turn("2 0 R270").turn("1 1 R0");
  EXPECT_THAT(game.view(), Contains("Player@0 projected 0"));
  EXPECT_THAT(game.turn("1 -1 R180").paid, ElementsAre(EndsWith("5 tiles x 3 = 15")));
}

TEST(CarcassonneTraders, WhoLaysTheLastTileTakesTheGoodsAndMostOfAKindPaysTen) {
  TestGame game("TB15 E", "traders max_tiles=2");
  game.turn("1 0 R0", "meeple 3").turn("2 0 R270");
  EXPECT_THAT(game.paid, ElementsAre(EndsWith("3 tiles x 2 = 6"), "1: most wine (1) = 10"));
}

TEST(CarcassonneTraders, ABuilderEarnsOneMoreTurnAndNoThird) {
  TestGame game("U B U B U U", "traders");
  game.lay("0 1 R0");
  EXPECT_EQ(game.why_not("meeple 3 builder"), "the builder needs a follower of yours in that road");
  game.act("meeple 3").turn("-1 0 R0").turn("0 2 R0", "meeple 3 builder");
  EXPECT_EQ(game.seat(), 1);
  EXPECT_EQ(game.turn("-2 0 R0").turn("0 3 R0").seat(), 0);
  EXPECT_THAT(game.view(), Contains("CarcassonneGame@1 extraTurn true"));
  EXPECT_EQ(game.turn("0 4 R0").seat(), 1);
}

TEST(CarcassonneTraders, APigMakesItsOwnersCitiesWorthFour) {
  TestGame game("E U B", "with=pig max_tiles=3");
  game.turn("1 0 R270", "meeple 1").turn("0 1 R0").turn("2 0 R0", "meeple 1 pig");
  EXPECT_THAT(game.paid, ElementsAre(EndsWith("1 city x 4 = 4")));
}

TEST(CarcassonneTraders, TheViewHasWhatPigsAndGoodsWouldPay) {
  TestGame game("TB15 E B", "traders");
  game.turn("1 0 R0", "meeple 1").turn("2 0 R270").turn("1 -1 R0", "meeple 1 pig");
  EXPECT_THAT(game.view(), IsSupersetOf({"GoodsLead@1 type wine", "GoodsLead@1 owners Player@1",
                                         "GoodsLead@1 points 10", "Player@0 projected 4"}));
  for (const char* fact : {" pigOwners Player@0", " pointsWithPig 4", " points 3"})
    EXPECT_THAT(game.view(), Contains(EndsWith(fact)));
}

TEST(CarcassonneAbbot, AloneEntersAGardenAndScoresTheTileJustLaidWhenRecalled) {
  EXPECT_EQ(TestGame("Ug").lay("0 1 R0").why_not("meeple 4"), "this tile has no position 4");
  TestGame game("Ug U B", "abbot");
  game.lay("0 1 R0");
  EXPECT_EQ(game.why_not("meeple 4"), "only an abbot goes into a garden");
  EXPECT_THAT(game.why_not("meeple 3 abbot"), HasSubstr("only into a cloister or a garden"));
  game.act("meeple 4 abbot").turn("0 2 R0").turn("-1 1 R0", "recall");
  EXPECT_THAT(game.paid, ElementsAre("0: garden at 0 1 position 4: 4 tiles x 1 = 4"));
}

}  // namespace
}  // namespace parlor::test
