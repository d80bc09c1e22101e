#include "trid/diagram.h"

namespace parlor::test {
namespace {

TEST(TridBoard, AnEmptyBoardGoesToAnyFreeAdjacentPinForItsOwnerAlone) {
  const Diagram empty{"Kb1W kb8B", "QL3w QL5b KL1w KL6b"};
  EXPECT_THAT(moves_from(empty, "QL"), ElementsAre("QL3-KL3", "QL3-QL1", "QL3-QL2", "QL3-QL4"));
  EXPECT_EQ(why_not(empty, "QL3-QL5"), "a board already stands on QL5");
  EXPECT_EQ(why_not(empty, "QL3-QL6"), "QL6 is not next to QL3");
  EXPECT_EQ(why_not(empty, "QL5-QL4"), "the empty board on QL5 is your opponent's");
  EXPECT_EQ(why_not(empty, "QL1-QL2"), "no board stands on QL1");
  EXPECT_EQ(why_not(empty, "KL4"), "no board of yours stands next to KL4");
}

TEST(TridBoard, PinsTwoAndFiveAreNotAdjacent) {
  EXPECT_THAT(moves_from(Diagram{"Kb1W kb8B", "QL2w QL6b KL1w KL6b"}, "QL2"),
              ElementsAre("QL2-KL2", "QL2-QL1", "QL2-QL3", "QL2-QL4"));
}

TEST(TridBoard, APassengersPlayerMovesItForwardOrSidewaysWhoeverOwnsIt) {
  Diagram hijacked{"Kb1W kb8B Nz6QL4", "QL1w QL4b KL1w KL6b"};
  EXPECT_THAT(moves_from(hijacked, "QL4"), ElementsAre("QL4-KL4", "QL4-QL6"));
  EXPECT_THAT(why_not(hijacked, "QL4-QL3"), HasSubstr("only forward or sideways"));
  hijacked.turn = "b - - 0 20";
  EXPECT_THAT(why_not(hijacked, "QL4-QL3"), HasSubstr("carries your opponent's knight"));
}

TEST(TridBoard, WithTwoPiecesItCannotMove) {
  EXPECT_THAT(why_not(start_position(), "QL1-QL3"), HasSubstr("holds 4 men"));
  EXPECT_THAT(moves_from(Diagram{"Kb1W kb8B Nz0QL1 Pa1QL1"}, "QL1"), IsEmpty());
}

TEST(TridBoard, ThePassengerKeepsItsSeatAndIsNoLongerFresh) {
  const Diagram pawn{"Kb1W kb8B Dz1QL1", "QL1w QL6b KL3w KL6b", "w - - 5 20"};
  EXPECT_EQ(piece_on(after(pawn, "QL1-KL1"), "d1KL1"), 'P');
  EXPECT_EQ(after(pawn, "QL1-KL1").halfmove_clock(), 6);
  EXPECT_EQ(piece_on(after(pawn, "QL1-QL2"), "z5QL2"), 'P');
  EXPECT_EQ(after(pawn, "QL1-QL2").halfmove_clock(), 0);
}

TEST(TridBoard, ARideMayAnswerACheckOrBeForbiddenByAPin) {
  EXPECT_THAT(moves_from(Diagram{"Ka0QL1 ra6N kb8B", "QL1w QL6b KL3w KL6b"}, "QL1"),
              ElementsAre("QL1-KL1"));
  EXPECT_EQ(why_not(Diagram{"Kb2W Na3QL3 ra6N kb8B", "QL3w QL6b KL1w KL6b"}, "QL3-KL3"), "legal");
  EXPECT_EQ(why_not(Diagram{"Ka2W Na3QL3 ra6N kb8B", "QL3w QL6b KL1w KL6b"}, "QL3-KL3"),
            "your king would be in check from the rook on a6N");
}

TEST(TridRotation, ABoardWithOnePassengerTurnsHalfRound) {
  Diagram pawn{"Kb1W kb8B Dz1QL1", "QL1w QL6b KL1w KL6b", "w - - 5 20"};
  EXPECT_EQ(why_not(pawn, "QL1-QL1"), "boards do not turn in this game");
  pawn.variant.rotation = true;
  EXPECT_EQ(why_not(pawn, "KL1-KL1"), "an empty board cannot be turned");
  EXPECT_EQ(short_of(pawn, "QL1-QL1"), "QL1-QL1");
  EXPECT_EQ(piece_on(after(pawn, "QL1-QL1"), "a0QL1"), 'P');
  EXPECT_EQ(after(pawn, "QL1-QL1").halfmove_clock(), 6);
}

TEST(TridRotation, APawnTurnedOntoItsLastRankPromotes) {
  const Diagram pawn{.pieces = "Kb1W kc3N Pz8QL6", .variant = {.rotation = true}};
  EXPECT_EQ(piece_on(after(pawn, "QL6-QL6Q"), "a9QL6"), 'Q');
}

constexpr std::string_view kUsualBoards = "QL1w QL6b KL1w KL6b";
constexpr std::string_view kMayCastle = "w KQ - 0 20";

TEST(TridCastling, SwapsKingAndRookOrCrossesTheGap) {
  const Diagram ready{"Kd0KL1 Re0KL1 Rz0QL1 kb8B", kUsualBoards, kMayCastle};
  EXPECT_EQ(write_position(after(ready, "O-O")),
            (Diagram{"Ke0KL1 Rd0KL1 Rz0QL1 kb8B", kUsualBoards, "b - - 1 20"}.text()));
  EXPECT_EQ(write_position(after(ready, "0-0-0")),
            (Diagram{"Ka0QL1 Rd0KL1 Re0KL1 kb8B", kUsualBoards, "b - - 1 20"}.text()));
}

TEST(TridCastling, IsNotForAnybodysFirstMove) {
  EXPECT_EQ(why_not(start_position(), "O-O"), "nobody may castle on the first move");
  EXPECT_EQ(why_not(after(start_position(), "b4N"), "O-O"), "nobody may castle on the first move");
  EXPECT_EQ(why_not(after(start_position(), "b4N b5B"), "O-O"), "legal");
  EXPECT_EQ(why_not(after(start_position(), "b4N b5B"), "O-O-O"),
            "the queen on a0QL1 stands where the king would go");
}

TEST(TridCastling, MindsChecksBeforeAndAfterButNotTheGap) {
  EXPECT_EQ(why_not(Diagram{"Kd0KL1 Re0KL1 Rz0QL1 kb8B rd5N", kUsualBoards, kMayCastle}, "O-O"),
            "you cannot castle out of check");
  EXPECT_THAT(moves_from(Diagram{"Kd0KL1 Re0KL1 Rz0QL1 kb8B ra5N", kUsualBoards, kMayCastle}, "O"),
              ElementsAre("O-O"));
  EXPECT_THAT(
      moves_from(Diagram{"Kd0KL1 Re0KL1 Rz0QL1 kb8B rb5N rc5N", kUsualBoards, kMayCastle}, "O"),
      ElementsAre("O-O", "O-O-O"));
}

TEST(TridCastling, TheRightEndsWhenTheRookMovesRidesOrIsCaptured) {
  const Diagram ready{"Kd0KL1 Re0KL1 Rz0QL1 kb8B bc3N", kUsualBoards, kMayCastle};
  for (const std::string_view moves : {"Rz1QL1", "QL1-QL3", "Re1KL1 Bxz0QL1"}) {
    EXPECT_FALSE(after(ready, moves).has_right(trid::castling_of(trid::Colour::kWhite, false)))
        << moves;
  }
  EXPECT_THAT(why_not(after(ready, "Rz1QL1 Kc8B Rz0QL1 Kb8B"), "O-O-O"), HasSubstr("has moved"));
}

}  // namespace
}  // namespace parlor::test
