#include "trid/diagram.h"

namespace parlor::test {
namespace {

TEST(TridMoving, TheStartHasTheKnownCounts) {
  EXPECT_EQ(perft(start_position(), 1), 20);
  EXPECT_EQ(perft(start_position(), 4), 207888);
}

TEST(TridMoving, APieceMayStopOnAnyLevelOfItsTargetCell) {
  const Diagram knight{"Kd0KL1 kd9KL6 Nb2W", "QL2w QL5b KL1w KL6b"};
  EXPECT_THAT(moves_from(knight, "b2W-a4"),
              ElementsAre("b2W-a4N", "b2W-a4QL2", "b2W-a4QL5", "b2W-a4W"));
}

TEST(TridMoving, APieceOnAnyLevelBlocksTheCellButOneMayStopInIt) {
  const Diagram rook{"Kd0KL1 kd9KL6 Rb1W pb3N"};
  EXPECT_THAT(moves_from(rook, "b1W-b"), ElementsAre("b1W-b2W", "b1W-b3N", "b1W-b3W"));
  EXPECT_EQ(why_not(rook, "b1W-b4W"), "the pawn on b3N blocks the rook");
  EXPECT_EQ(piece_on(after(rook, "b1W-b3W"), "b3N"), 'p');
}

TEST(TridMoving, LinesCrossCellsThatHaveNoSquare) {
  const Diagram rook{"Kb1W kd9KL6 Rz0QL1"};
  EXPECT_THAT(moves_from(rook, "z0QL1"), ElementsAre("z0QL1-a0QL1", "z0QL1-d0KL1", "z0QL1-e0KL1",
                                                     "z0QL1-z1QL1", "z0QL1-z8QL6", "z0QL1-z9QL6"));
  EXPECT_EQ(why_not(rook, "Rz4QL2"), "there is no square z4QL2 while no board stands on QL2");
  EXPECT_EQ(why_not(rook, "Rb0W"), "there is no square b0W");
}

TEST(TridMoving, NoPieceMovesOrAttacksStraightUpOrDown) {
  const trid::Position position = Diagram{"Kb3W qb3N kd9KL6 Rc4W"};
  EXPECT_FALSE(position.in_check());
  EXPECT_THAT(why_not(position, "c4W-c4N"), HasSubstr("no man goes straight up or down"));
}

TEST(TridMoving, APinnedPieceMayCaptureItsPinnerButNotStopBesideIt) {
  const Diagram pinned{"Kb1W Rb2W rb4N kd9KL6"};
  EXPECT_THAT(moves_from(pinned, "b2W"), ElementsAre("b2W-b3N", "b2W-b3W", "b2W-b4N"));
  EXPECT_EQ(why_not(pinned, "b2W-b4W"), "your king would be in check from the rook on b4N");
}

TEST(TridMoving, OfTwoPiecesInOneCellNeitherIsPinned) {
  EXPECT_EQ(why_not(Diagram{"Kb1W Nb3W Nb3N rb6N kd9KL6"}, "b3W-d2W"), "legal");
}

TEST(TridMoving, TwoRooksInOneCellGiveADoubleCheckThatOnePieceStops) {
  const Diagram checked{"Kb1W rb4W rb4N Rd4N Ba1W kz9QL6"};
  EXPECT_EQ(why_not(checked, "Rxb4N"), "your king would still be in check from the rook on b4W");
  EXPECT_EQ(why_not(checked, "Bb2W"), "legal");
}

TEST(TridMoving, AKingCannotStepBackAlongTheLineOfACheckUnlessItsCellStaysBlocked) {
  EXPECT_NE(why_not(Diagram{"Kb3W rb6N kd9KL6"}, "Kb2W"), "legal");
  EXPECT_EQ(why_not(Diagram{"Kb3W Pb3N rb6N kd9KL6"}, "Kb2W"), "legal");
}

TEST(TridMoving, ARefusalNamesWhatIsWrong) {
  const trid::Position start = start_position();
  EXPECT_EQ(why_not(start, "b3W-b4W"), "there is no man on b3W");
  EXPECT_EQ(why_not(start, "b7B-b6B"), "the pawn on b7B is your opponent's");
  EXPECT_EQ(why_not(start, "a1W-c2W"), "your own pawn stands on c2W");
  EXPECT_EQ(why_not(start, "Ba1W-b3W"), "the knight on a1W is no bishop");
  EXPECT_EQ(why_not(start, "b1W-b3W"),
            "seen from above, a bishop moves along diagonals, so it cannot reach b3W");
  EXPECT_EQ(why_not(start, "Nd6N"), "no white knight can reach d6N");
}

}  // namespace
}  // namespace parlor::test
