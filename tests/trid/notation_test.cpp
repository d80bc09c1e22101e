#include "base/random.h"
#include "trid/diagram.h"

namespace parlor::test {
namespace {

TEST(TridNotation, APiecesHintIsTheFirstThatTellsItFromEveryRival) {
  EXPECT_EQ(short_of(Diagram{"Kd0KL1 kz9QL6 Nb3W"}, "b3W-c5N"), "Nc5N");
  EXPECT_EQ(short_of(Diagram{"Kd0KL1 kz9QL6 Nb3W Nd3W"}, "b3W-c5N"), "Nbc5N");
  EXPECT_EQ(short_of(Diagram{"Kd0KL1 kz9QL6 Nb3W Nb7B"}, "b3W-c5N"), "N3c5N");
  EXPECT_EQ(short_of(Diagram{"Kd0KL1 kz9QL6 Nb3W Nb3N"}, "b3W-c5N"), "NWc5N");
  EXPECT_EQ(short_of(Diagram{"Kd0KL1 kz9QL6 Nb3W Nb7B Nd3W"}, "b3W-c5N"), "Nb3c5N");
  EXPECT_EQ(short_of(Diagram{"Kd0KL1 kz9QL6 Nb3W Nb3N Nd3W"}, "b3W-c5N"), "Nb3Wc5N");
}

TEST(TridNotation, APawnNamesItsLevelOnlyAgainstARival) {
  const Diagram pawns{"Kd0KL1 kz9QL6 Pa3W Pa3N Pc3N nb4N"};
  EXPECT_EQ(short_of(pawns, "c3N-c4W"), "c4W");
  EXPECT_EQ(short_of(pawns, "a3W-a4N"), "aWa4N");
  EXPECT_EQ(short_of(pawns, "c3N-b4N"), "cxb4N");
  EXPECT_EQ(short_of(pawns, "a3W-b4N"), "aWxb4N");
  EXPECT_EQ(short_of(Diagram{.pieces = "Kd0KL1 kz9QL6 Pa3N Pa5N", .variant = {.queen_pawns = true}},
                     "a3N-b4N"),
            "a3Nb4N");
}

TEST(TridNotation, ABoardNamesBothPinsOnlyAgainstARival) {
  const Diagram boards{"Kb1W kb8B", "QL3w QL6b KL1w KL6b"};
  EXPECT_EQ(short_of(boards, "KL1-KL2"), "KL2");
  EXPECT_EQ(short_of(boards, "KL1-KL3"), "KL1-KL3");
  EXPECT_EQ(why_not(boards, "KL3"), "the move is ambiguous: it could be KL1-KL3 or QL3-KL3");
}

TEST(TridNotation, NeedlessHintsAndMarksAreReadAndWrongOnesAreNot) {
  const Diagram knight{"Kd0KL1 kz9QL6 Nb3W pc5N"};
  for (const std::string_view move :
       {"Nxc5N", "Nc5N", "Nb3Wxc5N", "NWxc5N+", "N3xc5N++", "Nbxc5N#", " b3Wxc5N "}) {
    EXPECT_EQ(long_form(must(read_move(knight, move))), "b3W-c5N");
  }
  EXPECT_EQ(why_not(knight, "Nxc5B"), "there is nothing to capture on c5B");
  EXPECT_EQ(why_not(knight, "Ndxc5N"), "no such white knight can reach c5N");
  for (const std::string_view move :
       {"Nxc5Ne.p.", "Nxc5NQ", "nxc5n", "Nxc5", "Nxc5S", "b3W--c5N"}) {
    EXPECT_NE(why_not(knight, move), "legal") << move;
  }
}

TEST(TridNotation, ASquareAloneIsNeverAPawnsCapture) {
  EXPECT_THAT(why_not(after(start_position(), "a4N b5N"), "b5N"), HasSubstr("as in axb5N"));
  EXPECT_THAT(why_not(after(start_position(), "b4N a5N b5N c5N"), "c6N"), HasSubstr("bxc6Ne.p."));
  EXPECT_EQ(why_not(after(start_position(), "a4N b5N"), "ab5N"), "legal");
}

TEST(TridNotation, AnAmbiguousMoveIsRefusedWithItsReadings) {
  EXPECT_EQ(why_not(Diagram{"Kd0KL1 kz9QL6 Pa3W Pa3N"}, "a4W"),
            "the move is ambiguous: it could be a3N-a4W or a3W-a4W");
}

/// Calls `check` on the positions of seeded random games under each set of options.
template <class Check>
void for_random_positions(int games, Check check) {
  for (int game = 0; game < games; ++game) {
    Random random = Deal("positions").stream(Purpose::kBot, game);
    trid::Position position =
        start_position({.queen_pawns = game % 2 == 1, .rotation = game % 4 >= 2});
    for (int ply = 0; ply < 250 && !legal_moves(position).empty(); ++ply) {
      SCOPED_TRACE(write_position(position));
      ASSERT_NO_FATAL_FAILURE(check(position, random));
      position.play(random.pick(legal_moves(position)));
    }
  }
}

TEST(TridNotation, BothFormsAndThePositionStringReadBack) {
  for_random_positions(8, [](const trid::Position& position, Random&) {
    const trid::Position again =
        must(trid::read_position(write_position(position), position.variant()));
    ASSERT_EQ(write_position(again), write_position(position));
    ASSERT_EQ(moves_from(again), moves_from(position));
    for (const trid::Move move : legal_moves(position)) {
      ASSERT_EQ(must(read_move(position, long_form(move))), move);
      ASSERT_EQ(must(read_move(position, short_form(position, move))), move) << long_form(move);
    }
  });
}

// A refusal falls back on "the king would be exposed", which is wrong if it overlooks a rule.
TEST(TridNotation, ARefusalBlamesTheKingsSafetyOnlyWhereThatIsAtStake) {
  for_random_positions(8, [](const trid::Position& position, Random& random) {
    std::vector<std::string> squares;
    for (int i = 0; i < trid::Square::kCount; ++i) {
      if (position.exists(trid::Square::from_index(i)))
        squares.push_back(name_of(trid::Square::from_index(i)));
    }
    const std::string mover = name_of(random.pick(legal_moves(position)).from);
    for (const std::string& square : squares) {
      const auto move = read_move(position, std::string(mover).append("-").append(square));
      ASSERT_TRUE(move || move.error().reason != "uncovers_pawn") << mover << "-" << square;
    }
  });
}

TEST(TridPositionString, WhatIsMisspeltIsRefusedWithItsCause) {
  const std::string start(trid::kStartPosition);
  const auto with = [&start](std::string_view old, std::string_view replacement) {
    return refusal_of(
        trid::read_position(std::string(start).replace(start.find(old), old.size(), replacement)));
  };
  EXPECT_THAT(with(" 0 1", " 0"), HasSubstr("needs 6 fields"));
  EXPECT_THAT(with("4/4/4/4", "4/4/4"), HasSubstr("board N needs 4 rows"));
  for (const std::string_view row : {"22", "5", "3", "04", "NBBNN", "NBXN", ""}) {
    EXPECT_THAT(with("NBBN", row), HasSubstr("of the board W must give 4 squares")) << row;
  }
  EXPECT_THAT(with("QL6b", "QL1b"), HasSubstr("each once"));
  EXPECT_THAT(with("QL6b", "QL6"), HasSubstr("a pin and an owner"));
  EXPECT_THAT(with("QL6b:rq/dd", "QL6"), HasSubstr("a pin and an owner"));
  EXPECT_THAT(with(" w ", " W "), HasSubstr("w or b"));
  EXPECT_THAT(with("KQkq", "QK"), HasSubstr("in that order"));
  EXPECT_THAT(with(" - ", " b9W "), HasSubstr("- or a square"));
  for (const std::string_view counts : {" 00 1", " -0 1", " 0 0", " 0 10000", " 0 +1"}) {
    EXPECT_THAT(with(" 0 1", counts), HasSubstr("no leading zero")) << counts;
  }
}

TEST(TridPositionString, WhatCannotComeAboutIsRefusedWithItsCause) {
  const auto cause = [](const Diagram& diagram) {
    return refusal_of(trid::read_position(diagram.text()));
  };
  EXPECT_THAT(cause({"Kb1W kb8B", "QL1w QL6w KL1w KL6b"}), HasSubstr("two attack boards"));
  EXPECT_THAT(cause({"Kb3W Kb3N kb8B"}), HasSubstr("2 white kings"));
  EXPECT_THAT(cause({"Kb1W kb8B Db3W"}), HasSubstr("marked fresh"));
  EXPECT_THAT(cause({"Kb1W kb8B da2W"}), HasSubstr("marked fresh"));
  EXPECT_THAT(cause({"Kb1W kb5B Pc8B"}), HasSubstr("last rank"));
  EXPECT_THAT(cause({"Kb1W kb5B Pa8B Pd8B", "QL1w QL3b KL1w KL3b"}), HasSubstr("last rank"));
  EXPECT_THAT(cause({"Kb1W kb5B Pa8B", "QL1w QL3b KL1w KL3b", "b - - 0 9"}),
              HasSubstr("last rank"));
  EXPECT_THAT(cause({"Kb1W ka5B Pa8B", "QL1w QL3b KL1w KL3b"}),
              HasSubstr("black king could be captured"));
  EXPECT_THAT(cause({"Kb1W kb8B Rb2W"}), HasSubstr("black king could be captured"));
  EXPECT_THAT(cause({.pieces = "Kd0KL1 kb8B", .turn = "w K - 0 9"}), HasSubstr("castling right K"));
  for (const std::string_view pieces :
       {"Kb1W kb8B nc5N", "Kb1W kb8B pc5N nc6B", "Kb1W kb8B pc5N pc7B"}) {
    EXPECT_THAT(cause({.pieces = pieces, .turn = "w - c5N 0 9"}), HasSubstr("double step"))
        << pieces;
  }
  EXPECT_EQ(cause({.pieces = "Kb1W kb8B pc5N", .turn = "w - c5N 0 9"}), "accepted");
}

}  // namespace
}  // namespace parlor::test
