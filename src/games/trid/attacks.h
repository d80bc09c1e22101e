#pragma once

#include <array>
#include <bit>
#include <initializer_list>

#include "games/trid/geometry.h"
#include "games/trid/man.h"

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

/// One of the four lines through a cell: its ray towards higher cells, and the opposite ray.
struct Line {
  CellTable up;
  CellTable down;

  constexpr explicit Line(Offset way)
      : up(make_table({way}, kRanks)), down(make_table({{-way.files, -way.ranks}}, kRanks)) {}

  /// Both ways from `cell`, up to and including the first blocked cell.
  [[nodiscard]] constexpr Cells attacks(Cell cell, Cells blocked) const {
    const Cells above = up[cell] & blocked;
    const Cells nearest_below = std::bit_floor((down[cell] & blocked) | 1);
    return (up[cell] & (above ^ (above - 1))) | (down[cell] & ~(nearest_below - 1));
  }
};

inline constexpr std::array kLines = {Line({1, 0}), Line({0, 1}), Line({1, 1}), Line({-1, 1})};

constexpr Cells rook_attacks(Cell cell, Cells blocked) {
  return kLines[0].attacks(cell, blocked) | kLines[1].attacks(cell, blocked);
}

constexpr Cells bishop_attacks(Cell cell, Cells blocked) {
  return kLines[2].attacks(cell, blocked) | kLines[3].attacks(cell, blocked);
}

constexpr Cells queen_attacks(Cell cell, Cells blocked) {
  return rook_attacks(cell, blocked) | bishop_attacks(cell, blocked);
}

constexpr Cells attacks_of(Man man, Cell cell, Cells blocked) {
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
constexpr Cells between(Cell a, Cell b) {
  for (const Line& line : kLines) {
    if (has(line.up[a], b)) return line.up[a] & line.down[b];
    if (has(line.down[a], b)) return line.down[a] & line.up[b];
  }
  return 0;
}

}  // namespace parlor::trid
