#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor::trid {

/// What the evaluation counts. Each term has a row of weights, which `kTermRows` describes.
enum class Term : std::uint8_t {
  kMaterial,
  kMobility,
  kCentre,
  kAdvance,
  kAboard,
  kOnN,
  kBishopPair,
  kOpenFile,
  kPawnSteps,
  kPassedSteps,
  kFreePath,
  kPawnFile,
  kPawnShape,
  kPasserKingDistance,
  kQueenPawn,
  kFrontRide,
  kRearRide,
  kOpenRide,
  kBoard,
  kKingAttack,
  kSafeCheck,
  kKingShelter,
  kFlightCells,
  kThreat,
  kTempo,
};

struct TermRow {
  int size;
  std::string_view meaning;
};

inline constexpr std::array<TermRow, 25> kTermRows = {{
    {5, "A piece, from pawn to queen"},
    {4, "Each cell that a piece reaches and no enemy pawn attacks, from knight to queen"},
    {5, "Each step towards the centre, from knight to king"},
    {5, "Each rank forward, from knight to king"},
    {6, "A piece on an attack board, from pawn to king"},
    {6, "A piece on N, from pawn to king"},
    {1, "Two bishops"},
    {1, "A rook on a file without its own pawns"},
    {6, "A pawn of files a to d, from one step before its last rank to six"},
    {6, "The same, if no enemy pawn can come to capture it"},
    {3, "The same with no enemy in its way, up to three steps"},
    {2, "A pawn on file z or e; on b or c"},
    {5, "A pawn that is guarded; beside another; isolated; doubled; blocked"},
    {2, "A passed pawn's advance times its distance from its own king; from the other"},
    {3, "Under queen_pawns: any pawn; one on N; each cell that it reaches there"},
    {3, "A pawn that is a passenger in the front row, from one ride before the far pin to three"},
    {3, "The same in the rear row"},
    {3, "Either, if the far pin of its wing is free"},
    {5, "A board to move; each rank of its advance; hijacked; with the king; stuck with the king"},
    {5, "Each attack on a cell by the enemy king, from knight to queen; the attackers squared"},
    {4, "A check from an unguarded cell, from knight to queen"},
    {3, "By the king: each pawn; each cell on its open lines; each cell that only it defends"},
    {3, "A king with no cell to flee to; one; two"},
    {4, "A piece attacked by a pawn; by a lesser piece; a piece that hangs; a pawn that hangs"},
    {2, "Having the move; a castling right"},
}};

/// The index of each term's first weight. The last entry is the number of weights.
inline constexpr auto kTermStarts = [] {
  std::array<int, kTermRows.size() + 1> starts{};
  for (std::size_t i = 0; i < kTermRows.size(); ++i) starts[i + 1] = starts[i] + kTermRows[i].size;
  return starts;
}();
inline constexpr int kWeightCount = kTermStarts.back();

/// Centipawns in the middlegame and in the endgame. The evaluation interpolates by the game phase.
struct Weight {
  int middle = 0;
  int end = 0;
};
using Weights = std::array<Weight, kWeightCount>;

/// bench/trid/tune.cpp fits these.
extern const Weights kWeights;

}  // namespace parlor::trid
