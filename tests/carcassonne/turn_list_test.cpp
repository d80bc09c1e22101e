#include "carcassonne/test_game.h"
#include "games/carcassonne/rules/map.h"
#include "records/record.h"
#include "support/corpus.h"

namespace parlor::test {
namespace {

constexpr std::string_view kList =
    R"({"id":"ours","players":2,"options":{"sets":["base"],"farmers":true,"tiny_city":4},"start":"D","turns":[)"
    R"({"player":0,"tile":"E","cells":2,"x":1,"y":0,"rot":270,"spots":[1,2],"meeple":2,"scores":[4,0]},)"
    R"({"player":1,"tile":"C","discard":true},)"
    R"({"player":1,"tile":"U","cells":6,"x":0,"y":1,"rot":0,"spots":[1,2,3],"meeple":3,"scores":[4,0]},)"
    R"({"player":0,"tile":"U","cells":6,"x":0,"y":-1,"rot":0,"spots":[1,2],"meeple":null,"scores":[4,0]}],)"
    R"("end":"early","final":[4,3]})"
    "\n";

std::string list_with(std::string_view old, std::string_view replacement) {
  return std::string(kList).replace(kList.find(old), old.size(), replacement);
}

TEST(TurnList, SurvivesTheWayThroughOurOwnRecord) {
  EXPECT_EQ(rewritten(kList), kList);
  const std::string record = rewritten(kList, "parlor");
  EXPECT_THAT(record, HasSubstr("1. draw \"place 1 0 R270\" \"meeple 2\" draw \"place 0 1 R0\""));
  EXPECT_EQ(rewritten(record), kList);
}

TEST(TurnList, MayBeSpreadOverLinesOrStandInAList) {
  std::string pretty;
  for (const char c : kList)
    pretty += c == ',' || c == '{' ? std::string{c, '\r', '\n', ' '} : std::string{c};
  const std::string twice = fmt::format("{0}{0}", kList);
  EXPECT_EQ(rewritten("\xEF\xBB\xBF" + pretty + pretty), twice);
  EXPECT_EQ(rewritten(fmt::format("[{0},{0}]", kList)), twice);
}

TEST(TurnList, AsPeoplePasteAndTypeItReadsAlike) {
  std::string curly;
  bool opens = true;
  for (const char c : kList) {
    const std::string mark = opens ? "\u201C" : "\u201D";
    curly += c == '"' ? mark : std::string{c};
    opens = opens != (c == '"');
  }
  for (const std::string& variant : std::vector<std::string>{
           fmt::format("Final at table b4 [replayed]\n\n{}", kList),
           fmt::format("# one\n// two\n<!-- three -->\n{}# four\n", kList),
           fmt::format("Look:\n```json\n{}```\nWell played.\n", kList),
           curly,
           list_with(R"(,"options")", "\uFF0C\n\u00A0\u3000\"options\""),
           list_with(R"("y":-1)", "\"y\":\u2212\uFF11"),
           list_with("base", " BASE "),
           list_with("base", "ｂａｓｅ"),
           list_with(R"("tile":"E")", R"("tile":"e")"),
           list_with("early", "Early"),
           list_with("270", R"("270")"),
           list_with("[4,3]", "[4,3,] /* close */,"),
       }) {
    EXPECT_EQ(rewritten(variant), kList) << variant;
  }
}

TEST(TurnList, AFaultUnderATitleKeepsItsLine) {
  EXPECT_THAT(rewritten("Title\n\n```\n" + list_with("[1,2,3]", "[]")),
              HasSubstr("line 4: turn 3"));
  EXPECT_THAT(rewritten(fmt::format("Title\n{}# next\nnot JSON", kList)),
              HasSubstr("line 4: this is not valid JSON"));
}

TEST(TurnList, ARecordAboveItIsNoTitle) {
  const std::string moves = "1. b4N b5B\n";
  EXPECT_EQ(rewritten(moves + std::string(kList), "parlor"),
            rewritten(moves, "parlor") + rewritten(kList, "parlor"));
}

TEST(TurnList, WhatIsWrongIsRefusedWithItsTurnAndTheReason) {
  for (const auto& [old, replacement, cause] : std::vector<std::array<std::string_view, 3>>{
           {R"("scores":[4,0])", R"("scores":[5,0])",
            "turn 1: the list gives the scores as [5, 0], but play gives [4, 0]"},
           {R"("rot":270)", R"("rot":0)",
            R"(turn 1, "place 1 0 R0": the tile's field would meet a city)"},
           {R"("meeple":null)", R"("meeple":3)",
            R"(turn 4, "meeple 3": that road already holds a follower)"},
           {R"("cells":6)", R"("cells":5)", "turn 3: the list gives the cells as 5"},
           {"[1,2,3]", "[1,3]", "turn 3: the list gives the spots as [1, 3]"},
           {R"("player":1,"tile":"U")", R"("player":0,"tile":"U")",
            "turn 3: it is player 1's turn"},
           {R"("tile":"C")", R"("tile":"V")", "turn 2: the tile V is discarded, but it fits"},
           {R"("discard":true)", R"("x":2,"y":0,"rot":0)", "turn 2: the tile C fits nowhere"},
           {R"("tile":"U")", R"("tile":"C")", R"(turn 3: no tile "C" can be drawn now)"},
           {"[4,3]", "[4,2]", "after turn 4: the list gives the final scores as [4, 2]"},
           {R"("scores")", R"("score")", R"(turn 1: "score" is not supported)"},
           {R"("start")", R"("farmers":false,"start")", R"(belongs in "options")"},
           {R"("discard")", R"("x":5,"discard")", "turn 2: a discarded tile has no place"},
           {R"("meeple":null)", R"("figure":"big")", "turn 4: it names a figure"},
           {R"("tile":"C")", R"("tile":"C","garden":true)", "turn 2: no tile C has a garden"},
           {"early", "deck", "67 tiles are left"},
           {"early", "none", "but play gives [4, 0]"},
           {R"("rot":270)", R"("rot":45)", R"(malformed: line 1: turn 1: "rot" is 0, 90)"},
           {R"("x":1,)", "", R"(turn 1: "x" is missing)"},
           {R"("meeple":2)", R"("meeple":"two")", R"(turn 1: "meeple" cannot be)"},
           {R"("base")", R"("base","tower")", R"(the set "tower" is not supported)"},
           {R"("farmers")", R"("dragon")", R"("dragon" is not supported)"},
           {R"("start":"D")", R"("start":"U")", "start with the tile D"},
           {"]}\n", "]\n", "this is not valid JSON"},
       }) {
    EXPECT_THAT(rewritten(list_with(old, replacement)), HasSubstr(cause));
  }
}

TEST(TurnList, AGameThatCannotBeReadDoesNotStopTheNext) {
  EXPECT_EQ(rewritten(fmt::format("{}{}{}", kList, list_with(R"("players":2,)", ""), kList)),
            fmt::format("{0}malformed: line 2: the game: \"players\" is missing{0}", kList));
}

TEST(TurnList, AFaultInAListOfGamesNamesItsGame) {
  EXPECT_THAT(rewritten(fmt::format("[{},{}]", kList, list_with("[1,2,3]", "[]"))),
              HasSubstr("game 2, turn 3"));
}

TEST(TurnList, IsForCarcassonneAlone) {
  EXPECT_THAT(rewritten("b4N"), HasSubstr("no format \"turns\" for Tri-D chess"));
}

using CarcassonneCorpus = Corpus;

TEST_F(CarcassonneCorpus, EveryTurnListVerifiesAlsoAfterConversion) {
  int games = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder() / "carcassonne")) {
    if (file.path().extension() != ".jsonl") continue;
    for (const std::string& line : lines_of(file.path())) {
      SCOPED_TRACE(line.substr(0, 40));
      const std::string turns = rewritten(line);
      ASSERT_THAT(turns, ::testing::StartsWith("{"));
      if (games++ % 8 == 0) {
        ASSERT_EQ(rewritten(rewritten(turns, "parlor")), turns);
      }
    }
  }
  EXPECT_GT(games, 0);
}

TEST(CarcassonneTiles, EachHalfEdgeBelongsToOneFieldOrToACity) {
  std::size_t segments = 0;
  for (const carcassonne::Design& design : carcassonne::designs()) {
    unsigned covered = 0;
    for (const carcassonne::Segment& segment : design.segments) {
      if (segment.terrain == carcassonne::Terrain::kRoad) continue;
      EXPECT_EQ(covered & segment.half_edges, 0) << design.name;
      covered |= segment.half_edges;
    }
    EXPECT_EQ(covered, 0xFF) << design.name;
    segments += design.segments.size() * design.copies;
  }
  EXPECT_LE(segments, carcassonne::Map::kMaxSegments);
}

}  // namespace
}  // namespace parlor::test
