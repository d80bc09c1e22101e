#include "carcassonne/test_game.h"

namespace parlor::test {
namespace {

TEST(CarcassonnePlacing, ATurnIsAlwaysThreeSteps) {
  TestGame game("A");
  EXPECT_THAT(game.actions(), ElementsAre("draw"));
  EXPECT_EQ(game.why_not("end_turn"), "a turn begins with drawing a tile");
  EXPECT_THAT(game.act("draw").actions(),
              ElementsAre("place -1 0 R0", "place -1 0 R180", "place -1 0 R90", "place 0 -1 R0",
                          "place 0 1 R180"));
  EXPECT_THAT(game.act("place 0 1 R180").actions(),
              ElementsAre("end_turn", "meeple 1", "meeple 2", "meeple 3"));
  EXPECT_EQ(game.act("end_turn").seat(), 1);
}

TEST(CarcassonnePlacing, ARefusalNamesWhatIsWrong) {
  TestGame game("A");
  game.act("draw");
  EXPECT_EQ(game.why_not("place 0 0 R0"), "a tile already lies at 0, 0");
  EXPECT_EQ(game.why_not("place 1 1 R0"), "the cell 1, 1 shares no edge with a tile");
  EXPECT_EQ(game.why_not("place 1 0 R0"), "the tile's field would meet a city to the west");
  for (const std::string_view junk :
       {"place 0 1 R45", "place 0 1", "place 2147483647 0 R0", "draw it"}) {
    EXPECT_THAT(game.why_not(junk), HasSubstr("is not an action"));
  }
  game.act("place 0 1 R180");
  EXPECT_EQ(game.why_not("meeple 4"), "this tile has no position 4");
  EXPECT_EQ(game.why_not("meeple 1 big"), "this game has no big follower");
  EXPECT_EQ(game.why_not("recall"), "you have no abbot on the map");
}

TEST(CarcassonnePlacing, ThePileHas71TilesAndThreeLikeTheStartTile) {
  EXPECT_THAT(TestGame("").view(), Contains("CarcassonneGame@1 tilesLeft 71"));
  EXPECT_EQ(refusal_of(TestGame::start("DDD")), "accepted");
  EXPECT_EQ(refusal_of(TestGame::start("D, D, D, D")),
            "bad_option: the pile has no tile D left for the deck");
  EXPECT_THAT(refusal_of(TestGame::start("A Z")), HasSubstr("names no tile at \"Z\""));
  EXPECT_THAT(TestGame("", "river inns traders").view(),
              Contains("CarcassonneGame@1 tilesLeft 125"));
}

TEST(CarcassonnePlacing, ATileThatFitsNowhereIsDiscardedInPublicAndTheSamePlayerDrawsAgain) {
  TestGame game("E C U");
  game.turn("1 0 R270").act("draw");
  EXPECT_EQ(game.seat(), 1);
  EXPECT_THAT(game.view(), IsSupersetOf({"Field@3 name C", "Field@3 discarded true",
                                         "Field@4 name U", "CarcassonneGame@1 drawnCard Field@4"}));
}

TEST(CarcassonnePlacing, TheMapHasNoBorder) {
  TestGame game("UUUUUUUU DDD");
  for (int y = 1; y <= 11; ++y) game.turn(fmt::format("0 {} R0", -y));
  EXPECT_THAT(game.view(), Contains("Field@12 y -11"));
}

TEST(CarcassonnePlacing, AFeatureWithAFollowerTakesNoSecond) {
  TestGame game("U U");
  game.turn("0 1 R0", "meeple 3").lay("0 -1 R0");
  EXPECT_EQ(game.why_not("meeple 3"), "that road already holds a follower");
}

TEST(CarcassonnePlacing, AFieldIsOccupiedThroughAnotherSegmentOfTheSameTile) {
  // The farmer is east of the road. The cloister joins both sides, and only the last tile reaches
  // it.
  TestGame game("U B B B A U");
  game.turn("0 1 R0", "meeple 2")
      .turn("-1 1 R0")
      .turn("-1 2 R0")
      .turn("-1 3 R0")
      .turn("0 3 R180")
      .lay("0 2 R0");
  EXPECT_THAT(game.actions(), ElementsAre("end_turn", "meeple 3"));
}

TEST(CarcassonnePlacing, WithoutFarmersFieldsTakeNobody) {
  EXPECT_EQ(TestGame("A", "farmers=false").lay("0 1 R180").why_not("meeple 1"),
            "this game is played without farmers");
}

TEST(CarcassonnePlacing, TheRiverComesFirstGoesOnFromItsEndAndMakesNoUTurn) {
  TestGame game("A RI10 RI10", "river");
  game.act("draw");
  EXPECT_EQ(game.why_not("place 0 1 R0"), "a river tile has to continue the river");
  game.act("place 1 0 R0").act("end_turn").act("draw");
  EXPECT_THAT(game.actions(), ElementsAre("place 1 1 R180"));
  EXPECT_EQ(game.why_not("place 1 1 R90"), "the river may not bend the same way twice in a row");
  while (!game.view().contains("Field@13 index 13"))
    game.act(game.match.game().default_action(game.seat()));
  EXPECT_THAT(game.view(),
              IsSupersetOf({"Field@1 name RI01", "Field@12 name RI02", "Field@13 name A"}));
}

TEST(CarcassonnePlacing, ASixthPlayerNeedsInnsAndCathedrals) {
  EXPECT_THAT(refusal_of(TestGame::start("", "", 6)), HasSubstr("sixth player"));
  EXPECT_EQ(refusal_of(TestGame::start("", "inns", 6)), "accepted");
  EXPECT_THAT(refusal_of(TestGame::start("", "tiny_city=3")), HasSubstr("is 4 or 2, not 3"));
  EXPECT_THAT(refusal_of(TestGame::start("", "with=dragon")), HasSubstr("\"dragon\""));
}

}  // namespace
}  // namespace parlor::test
