#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

/// Moves on the flat grid. Levels play no part here: a cell blocks if a man stands anywhere in it.
namespace parlor::trid {

using CellTable = std::array<Cells, kCells>;

struct Offset {
  int files;
  int ranks;
};

/// The cells that up to `reach` steps of any one of `offsets` lead to.
constexpr CellTable make_table(std::initializer_list<Offset> offsets, int reach) {
  CellTable table{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Offset offset : offsets) {
      for (int steps = 1; steps <= reach; ++steps) {
        const int file = file_of(cell) + (steps * offset.files);
        const int rank = rank_of(cell) + (steps * offset.ranks);
        if (file < 0 || file >= kFiles || rank < 0 || rank >= kRanks) break;
        table[cell] |= bit(cell_at(file, rank));
      }
    }
  }
  return table;
}

inline constexpr CellTable kKnightAttacks =
    make_table({{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}, 1);
inline constexpr CellTable kKingAttacks =
    make_table({{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}, 1);
inline constexpr std::array kPawnAttacks = {make_table({{-1, 1}, {1, 1}}, 1),
                                            make_table({{-1, -1}, {1, -1}}, 1)};

/// The cells that pawns in `cells` attack towards file z, or towards file e.
constexpr Cells pawn_attacks(Colour colour, Cells cells, int side) {
  const Cells edge = cells_of_file(side < 0 ? 0 : kFiles - 1);
  return shifted(cells & ~edge, (forward(colour) * kFiles) + side) & kGrid;
}

constexpr Cells pawn_attacks(Colour colour, Cells cells) {
  return pawn_attacks(colour, cells, -1) | pawn_attacks(colour, cells, 1);
}

/// What rooks and bishops reach. A man at the end of a line blocks nothing, so only the inner cells
/// of a line decide, and a multiplication gathers those into an index.
struct Lines {
  /// The four lines through a cell, without the cell.
  struct Star {
    Cells rank;
    Cells file;
    Cells rising;
    Cells falling;
  };

  /// For a line with at most one cell on each file: its inner files.
  static constexpr std::size_t index_across(Cells blocked) {
    return ((blocked * kFileZ) >> cell_at(1, kRanks - 1)) & 15;
  }

  /// For cells of file z: the inner ranks, in an order in which the product's carries do no harm.
  static constexpr std::size_t index_along(Cells blocked) {
    constexpr Cells kInner = kFileZ & ~cells_of_rank(0) & ~cells_of_rank(kRanks - 1);
    return ((blocked & kInner) * 0x4008010842000) >> 56;
  }

  std::array<Star, kCells> stars;
  /// By cell and index: the whole files that are reached.
  std::array<std::array<Cells, 16>, kCells> across;
  /// By rank and index: the cells of file z that are reached.
  std::array<std::array<Cells, 256>, kRanks> along;
  std::array<CellTable, kCells> between;
};

extern const Lines kLines;

/// Up to and including the first blocked cell each way.
inline Cells rook_attacks(Cell cell, Cells blocked) {
  const Cells rank = kLines.stars[cell].rank;
  const int file = file_of(cell);
  return (kLines.across[cell][Lines::index_across(blocked & rank)] & rank) |
         (kLines.along[rank_of(cell)][Lines::index_along(blocked >> file)] << file);
}

inline Cells bishop_attacks(Cell cell, Cells blocked) {
  const Lines::Star& star = kLines.stars[cell];
  return (kLines.across[cell][Lines::index_across(blocked & star.rising)] & star.rising) |
         (kLines.across[cell][Lines::index_across(blocked & star.falling)] & star.falling);
}

/// As if nothing blocked.
inline Cells rook_lines(Cell cell) { return kLines.stars[cell].rank | kLines.stars[cell].file; }
inline Cells bishop_lines(Cell cell) {
  return kLines.stars[cell].rising | kLines.stars[cell].falling;
}

inline Cells queen_attacks(Cell cell, Cells blocked) {
  return rook_attacks(cell, blocked) | bishop_attacks(cell, blocked);
}

inline Cells attacks_of(Man man, Cell cell, Cells blocked) {
  switch (man.kind()) {
    case Kind::kPawn: return kPawnAttacks[index_of(man.colour())][cell];
    case Kind::kKnight: return kKnightAttacks[cell];
    case Kind::kBishop: return bishop_attacks(cell, blocked);
    case Kind::kRook: return rook_attacks(cell, blocked);
    case Kind::kQueen: return queen_attacks(cell, blocked);
    case Kind::kKing: return kKingAttacks[cell];
  }
  return 0;
}

/// The cells strictly between two cells of a line; none if they share no line.
inline Cells between(Cell a, Cell b) { return kLines.between[a][b]; }

}  // namespace parlor::trid
