#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "carcassonne/test_game.h"
#include "games/carcassonne/view/map_tool.h"

namespace parlor::test {
namespace {

boost::json::value map_answer(std::string_view question) {
  return boost::json::parse(must(carcassonne::map_tool().answer(question)));
}

std::string placement_in(const TestGame& game) {
  for (const std::string& fact : game.view()) {
    std::string_view rest = fact;
    if (consume_prefix(rest, "CarcassonneGame@1 placement ")) return std::string(rest);
  }
  return "none";
}

TEST(CarcassonneView, TheLastPlacementKeepsTheFiguresAsTheyStoodBeforeItsScoring) {
  EXPECT_EQ(placement_in(TestGame("")), "none");
  const auto before_joining = [] {
    TestGame game("A A V V", "inns farmers=false");
    game.turn("0 -1 R0", "meeple 3 big").turn("-1 0 R0", "meeple 3").turn("0 1 R90");
    return game;
  };
  constexpr std::string_view kJoined =
      R"([{"type":"road","tiles":5,"complete":true,"strengths":[2,1],"positions":[3],"held_parts":2}])";
  EXPECT_EQ(placement_in(before_joining().lay("-1 1 R180")), kJoined);
  EXPECT_EQ(placement_in(before_joining().turn("-1 1 R180")), kJoined);
}

TEST(CarcassonneView, APlacementCountsForAClaimedCloisterAndARecallIsMarked) {
  TestGame game("B U U", "abbot farmers=false");
  game.turn("-1 0 R0", "meeple 2 abbot").turn("0 1 R0");
  EXPECT_THAT(
      placement_in(game),
      HasSubstr(R"({"type":"cloister","tiles":3,"open_ends":6,"strengths":[1],"held_parts":1})"));
  EXPECT_THAT(game.turn("0 2 R0", "recall").view(), Contains("Scoring@1 recalled true"));
  EXPECT_THAT(TestGame("E").turn("1 0 R270", "meeple 2").view(),
              Not(Contains(HasSubstr("recalled"))));
}

TEST(CarcassonneMapTool, ListsFeaturesWithTheirSegmentsAndMissingCells) {
  const auto features = map_answer(R"({"tiles": ["F 1 0 R0 1 3"]})").at("features");
  EXPECT_EQ(features.at(1).at("unfinished_cities"), 1);
  EXPECT_EQ(features.at(3),
            boost::json::parse(
                R"({"type": "city", "tiles": 2, "open_ends": 1, "pennants": 1, "strengths": [0, 1],
      "segments": [{"x": 0, "y": 0, "position": 4}, {"x": 1, "y": 0, "position": 3}],
      "missing_cells": [{"x": 2, "y": 0}]})"));
}

TEST(CarcassonneMapTool, PlacementsFollowTheRiverRule) {
  const auto placements =
      map_answer(R"({"options": ["river"], "tiles": ["RI10 1 0 R0", "RI10"]})").at("placements");
  ASSERT_EQ(placements.as_array().size(), 1);
  EXPECT_EQ(placements.at(0).at("rotation"), "R180");
}

TEST(CarcassonneMapTool, ACellIsFillableOnlyWhileATileForItRemains) {
  // Only the one X has roads on all four sides, as the cell 0, 1 needs.
  const auto fillable = [](std::string_view last) {
    const auto answer = map_answer(fmt::format(
        R"({{"tiles": ["B -1 0 R0", "U -1 1 R90", "B -1 2 R0", "U 0 2 R0", "B 1 2 R0", "U 1 1 R90", "{}"]}})",
        last));
    for (const auto& cell : answer.at("empty_cells").as_array()) {
      if (cell.at("x") == 0 && cell.at("y") == 1) return cell.at("fillable").as_bool();
    }
    throw std::runtime_error("the cell is not listed");
  };
  EXPECT_TRUE(fillable("X"));
  EXPECT_FALSE(fillable("X 0 -1 R0"));
}

TEST(CarcassonneMapTool, CountsGardensApartOnlyWithAbbots) {
  EXPECT_THAT(
      boost::json::serialize(map_answer(R"({"options": ["abbot"], "tiles": ["Eg"]})")),
      HasSubstr(R"({"tile":"E","garden":false,"count":4},{"tile":"E","garden":true,"count":0})"));
  EXPECT_THAT(
      boost::json::serialize(map_answer("{}")),
      HasSubstr(R"({"tile":"D","garden":false,"count":3},{"tile":"E","garden":false,"count":5})"));
}

TEST(CarcassonneMapTool, RefusesAnImpossibleMapWithTheTileAndTheCause) {
  for (const auto& [tiles, cause] : std::vector<std::array<std::string_view, 2>>{
           {R"("A 1 0 R0")", R"("A 1 0 R0": the tile's field would meet a city)"},
           {R"("")", "write a tile like"},
           {R"("C 1 0 R0", "C")", R"(no tile "C" can be drawn now)"},
           {R"("E 1 0 R270", "C 2 0 R0")", "the tile C fits nowhere"},
           {R"("A", "B")", "has to be placed first"},
           {R"("A 0 1")", "write a tile like"},
           {R"("A 0 1 R180 6 1")", "write a tile like"},
           {R"("A 0 1 R180 0 4")", "this tile has no position 4"},
       }) {
    EXPECT_THAT(
        refusal_of(carcassonne::map_tool().answer(fmt::format(R"({{"tiles": [{}]}})", tiles))),
        HasSubstr(cause));
  }
}

}  // namespace
}  // namespace parlor::test
