#include "trid/diagram.h"

namespace parlor::test {
namespace {

TEST(TridPawn, StepsOntoAnyEmptySquareOfTheCellAhead) {
  const Diagram pawn{"Kd0KL1 kd9KL6 Db2W nb3W"};
  EXPECT_THAT(moves_from(pawn, "b2W"), ElementsAre("b2W-b3N"));
  EXPECT_EQ(why_not(pawn, "b2W-b4N"), "the knight on b3W blocks the pawn");
  EXPECT_THAT(why_not(pawn, "b2W-b3W"), HasSubstr("cannot capture straight ahead"));
  EXPECT_EQ(why_not(pawn, "b2W-c3W"), "a pawn moves diagonally only to capture, and c3W is empty");
}

TEST(TridPawn, IsNotFreshAfterAStepOntoAnotherPawnsStartingSquare) {
  const auto position = after(Diagram{"Kd0KL1 kd9KL6 Da1QL1"}, "a2W Ke9KL6");
  EXPECT_THAT(moves_from(position, "a2W"), ElementsAre("a2W-a3N", "a2W-a3W"));
  EXPECT_THAT(why_not(position, "a4W"), HasSubstr("neither moved nor been carried"));
}

TEST(TridPawn, CapturesEnPassantOntoAnyLevelAndOnlyAtOnce) {
  const auto position = after(Diagram{"Kd0KL1 kd9KL6 Db2W pc4N"}, "b4W");
  EXPECT_THAT(write_position(position), HasSubstr(" b - b4W 0 20"));
  EXPECT_THAT(moves_from(position, "c4N-b"), ElementsAre("c4N-b3N", "c4N-b3W"));
  EXPECT_EQ(short_of(position, "c4N-b3N"), "cxb3Ne.p.");
  EXPECT_EQ(piece_on(after(position, "cxb3N"), "b4W"), '.');
  EXPECT_THAT(moves_from(after(position, "Ke9KL6 Ke0KL1"), "c4N-b"), IsEmpty());
}

TEST(TridPawn, MayNotCaptureEnPassantIfThatOpensALineToItsKing) {
  const auto position = after(Diagram{"Kd0KL1 kd4N Db2W pc4N Ra4W"}, "b4W");
  EXPECT_EQ(why_not(position, "c4N-b3N"), "your king would be in check from the rook on a4W");
  EXPECT_THAT(write_position(position), HasSubstr(" b - - 0 20"));
}

TEST(TridPawn, MustPromoteOnItsLastRank) {
  const Diagram pawn{"Kd0KL1 ka3N Pb7B"};
  EXPECT_THAT(moves_from(pawn, "b7B"),
              ElementsAre("b7B-b8B=B", "b7B-b8B=N", "b7B-b8B=Q", "b7B-b8B=R"));
  EXPECT_THAT(why_not(pawn, "b7B-b8B"), HasSubstr("as in b7B-b8B=Q"));
  EXPECT_NE(why_not(pawn, "b7B-b8B=K"), "legal");
  EXPECT_EQ(piece_on(after(pawn, "b8BN"), "b8B"), 'N');
}

TEST(TridPawn, HasOneMoreRankToGoUnderAnOverhangingBoard) {
  EXPECT_THAT(moves_from(Diagram{"Kd0KL1 kc3N Pa7B"}, "a7B"), ElementsAre("a7B-a8B", "a7B-a8QL6"));
  EXPECT_THAT(moves_from(Diagram{"Kd0KL1 kc3N Pa8B"}, "a8B"), Contains("a8B-a9QL6=Q"));
  EXPECT_THAT(moves_from(Diagram{"Kd0KL1 kc3N Pa7B", "QL1w QL3b KL1w KL6b"}, "a7B"),
              Contains("a7B-a8B=Q"));
  EXPECT_THAT(moves_from(Diagram{.pieces = "Kb5N kd9KL6 pd2W", .turn = "b - - 0 20"}, "d2W"),
              ElementsAre("d2W-d1KL1", "d2W-d1W"));
}

TEST(TridPawn, PromotesWhenABoardCarriesItToTheEdge) {
  const Diagram ride{"Kd0KL1 kc3N Pz7QL4", "QL1w QL4b KL1w KL6b"};
  EXPECT_EQ(piece_on(after(ride, "QL4-QL6=R"), "z9QL6"), 'R');
  EXPECT_EQ(short_of(ride, "QL4-QL6=R"), "QL6R");
  EXPECT_EQ(why_not(Diagram{"Kd0KL1 kc3N Pa6QL4", "QL1w QL4b KL1w KL6b"}, "QL4-QL6"), "legal");
}

TEST(TridPawn, PromotesWithTheBoardMoveWhenItsOwnerUncoversIt) {
  const Diagram covered{"Kd0KL1 kc3N Pa8B", "QL1b QL6w KL1w KL6b"};
  EXPECT_THAT(why_not(covered, "QL6-QL4"), HasSubstr("must become"));
  EXPECT_EQ(piece_on(after(covered, "QL6-QL4=Q"), "a8B"), 'Q');
}

TEST(TridPawn, UncoveredByTheOpponentGivesItsOwnerAChoiceAndThenTheMove) {
  const auto due = after(Diagram{.pieces = "Kd0KL1 kc3N Pa8B", .turn = "b - - 7 20"}, "QL6-QL4");
  EXPECT_EQ(status_of(due), trid::Status::kChoose);
  EXPECT_THAT(moves_from(due), ElementsAre("a8B=B", "a8B=N", "a8B=Q", "a8B=R"));
  EXPECT_THAT(why_not(due, "Ke0KL1"), HasSubstr("first choose"));
  EXPECT_EQ(short_of(due, "a8B=N"), "a8BN");
  EXPECT_THAT(write_position(due), HasSubstr(" w - - 8 21"));
  EXPECT_THAT(write_position(after(due, "a8B=N")), HasSubstr(" w - - 0 21"));
}

TEST(TridPawn, MayNotBeUncoveredIfAQueenOrKnightThereWouldAttackTheKing) {
  for (const std::string_view pieces : {"Kd0KL1 ka3N Pa8B", "Kd0KL1 kb6N Pa8B"}) {
    EXPECT_THAT(why_not(Diagram{.pieces = pieces, .turn = "b - - 0 20"}, "QL6-QL4"),
                HasSubstr("would uncover a pawn"));
  }
}

constexpr trid::Variant kQueenPawns{.queen_pawns = true};

TEST(TridQueenPawns, APawnOnTheCentralBoardAlsoMovesAsAQueenWithinIt) {
  Diagram pawn{"Kd0KL1 kd9KL6 Pa4N nc4W"};
  EXPECT_THAT(moves_from(pawn, "a4N"), ElementsAre("a4N-a5B", "a4N-a5N"));
  pawn.variant = kQueenPawns;
  EXPECT_THAT(moves_from(pawn, "a4N"),
              ElementsAre("a4N-a3N", "a4N-a5B", "a4N-a5N", "a4N-a6N", "a4N-b3N", "a4N-b4N",
                          "a4N-b5N", "a4N-c4N", "a4N-c6N"));
  EXPECT_EQ(why_not(pawn, "a4N-d4N"), "the knight on c4W blocks the pawn");
  EXPECT_EQ(after(pawn, "a4N-a5N").halfmove_clock(), 1);
  EXPECT_EQ(after(pawn, "a4N-a5B").halfmove_clock(), 0);
}

TEST(TridQueenPawns, ItChecksAsAQueenOnlyAKingOnThatBoard) {
  EXPECT_TRUE(
      trid::Position(Diagram{.pieces = "Ka3N kd9KL6 pa6N", .variant = kQueenPawns}).in_check());
  EXPECT_FALSE(
      trid::Position(Diagram{.pieces = "Ka3W kd9KL6 pa6N", .variant = kQueenPawns}).in_check());
}

TEST(TridQueenPawns, AMoveToWhereEnPassantIsPossibleIsThatCapture) {
  const auto position =
      after(Diagram{.pieces = "Kd0KL1 kd9KL6 Db2W pc4N", .variant = kQueenPawns}, "b4W");
  EXPECT_THAT(moves_from(position, "c4N-b3"), ElementsAre("c4N-b3N", "c4N-b3W"));
  EXPECT_EQ(piece_on(after(position, "c4N-b3N"), "b4W"), '.');
}

}  // namespace
}  // namespace parlor::test
