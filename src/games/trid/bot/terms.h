#pragma once

#include <array>
#include <cstdint>

namespace parlor::trid {

/// What the network is told about each side, beside the squares of its pieces.
enum class Term : std::uint8_t {
  /// From knight to queen: the cells that it reaches and no enemy pawn attacks; having few of them.
  kMobility,
  kCramped,
  /// Two bishops; a rook on a file without its own pawns; the castling rights.
  kBishopPair,
  kOpenFile,
  kCastling,
  /// A pawn of files a to d that no enemy pawn can come to capture, by the steps to its last rank;
  /// the same with no enemy in its way.
  kPassedSteps,
  kFreePath,
  /// A pawn that is guarded; beside another; isolated; doubled; blocked.
  kPawnShape,
  /// A passed pawn's advance times its distance from its own king; from the other.
  kPasserKingDistance,
  /// Under `queen_pawns`: any pawn; one on N; each cell that it reaches there.
  kQueenPawn,
  /// A pawn that is a passenger in the front row, by the rides to the far pin; the same in the rear
  /// row; either, if the far pin of its wing is free; either, under `rotation`.
  kFrontRide,
  kRearRide,
  kOpenRide,
  kRotation,
  /// A board to move; each rank of its advance; hijacked; with the king; stuck with the king.
  kBoard,
  /// Each attack on a cell by the enemy king, from knight to queen; the attackers squared.
  kKingAttack,
  /// An enemy's check from an unguarded cell, and from any, from knight to queen.
  kSafeCheck,
  kAnyCheck,
  /// By the king: each pawn; each cell on its open lines; each cell that only it defends.
  kKingShelter,
  /// A king with no cell to flee to; one; two.
  kFlightCells,
  /// From pawn to queen, an enemy piece that is attacked by a lesser one; that hangs; that is
  /// attacked but guarded.
  kLesserThreat,
  kHanging,
  kGuarded,
  /// A piece that nothing guards.
  kLoose,
};

/// The index of each term's first input. The last entry is the number of inputs for one side.
inline constexpr auto kTermStarts = [] {
  constexpr std::array kSizes = {4, 4, 1, 1, 1, 6, 3, 5, 2, 3, 3, 3,
                                 3, 1, 5, 5, 4, 4, 3, 3, 5, 5, 5, 1};
  static_assert(kSizes.size() == static_cast<std::size_t>(Term::kLoose) + 1);
  std::array<int, kSizes.size() + 1> starts{};
  for (std::size_t i = 0; i < kSizes.size(); ++i) starts[i + 1] = starts[i] + kSizes[i];
  return starts;
}();

}  // namespace parlor::trid
