#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

/// Attacks on the flat grid. Levels play no part here: a piece on any level occupies its cell.
namespace parlor::trid {

using BitboardTable = std::array<Bitboard, kCells>;

struct Offset {
  int files;
  int ranks;
};

/// The cells that up to `reach` steps of any one of `offsets` lead to.
constexpr BitboardTable make_table(std::initializer_list<Offset> offsets, int reach) {
  BitboardTable table{};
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

inline constexpr BitboardTable kKnightAttacks =
    make_table({{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}, 1);
inline constexpr BitboardTable kKingAttacks =
    make_table({{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}, 1);
inline constexpr std::array kPawnAttacks = {make_table({{-1, 1}, {1, 1}}, 1),
                                            make_table({{-1, -1}, {1, -1}}, 1)};

/// By a king's cell, the cells from which a piece with these `attacks` reaches a cell beside it.
constexpr BitboardTable near_king(const BitboardTable& attacks) {
  BitboardTable table{};
  for (Cell king = 0; king < kCells; ++king) {
    for (Bitboard cells = kKingAttacks[king]; cells != 0;) table[king] |= attacks[pop_lsb(cells)];
  }
  return table;
}

inline constexpr BitboardTable kKnightsNearKing = near_king(kKnightAttacks);
inline constexpr BitboardTable kRooksNearKing =
    near_king(make_table({{0, 1}, {1, 0}, {0, -1}, {-1, 0}}, kRanks));
inline constexpr BitboardTable kBishopsNearKing =
    near_king(make_table({{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}, kRanks));

/// What a pawn's single step adds to its cell.
constexpr int pawn_push(Colour colour) { return forward(colour) * kFiles; }

/// The cells that pawns in `cells` attack towards file z (`side` is -1) or file e (`side` is 1).
constexpr Bitboard pawn_attacks(Colour colour, Bitboard cells, int side) {
  const Bitboard edge = file_mask(side < 0 ? 0 : kFiles - 1);
  return shift(cells & ~edge, pawn_push(colour) + side) & kGrid;
}

constexpr Bitboard pawn_attacks(Colour colour, Bitboard cells) {
  return pawn_attacks(colour, cells, -1) | pawn_attacks(colour, cells, 1);
}

/// Kindergarten bitboards for rooks and bishops. A piece at the end of a line blocks nothing, so
/// only the line's inner cells matter, and a multiplication gathers those into an index.
struct SliderTables {
  /// The four lines through a cell, without the cell.
  struct alignas(64) Lines {
    Bitboard rank;
    Bitboard file;
    Bitboard diagonal;
    Bitboard antidiagonal;
    /// These follow from the cell, but it is quicker to load them than to divide.
    Bitboard inner_file;
    Bitboard file_multiplier;
    int file_number;
    int rank_number;

    /// The multiplier orders the inner ranks so that no two occupancies share an index.
    [[nodiscard]] constexpr std::size_t file_index(Bitboard occupied) const {
      return ((occupied & inner_file) * file_multiplier) >> 56;
    }
  };

  /// For a rank or a diagonal, which has at most one cell on each file. The product has the four
  /// inner files in its highest bits.
  static constexpr std::size_t fill_up_index(Bitboard occupied) {
    return (occupied * (kFileZ << 5)) >> 60;
  }

  std::array<Lines, kCells> lines;
  /// By cell and index: the whole files that are reached.
  std::array<std::array<Bitboard, 16>, kCells> fill_up;
  /// By rank and index: the cells of file z that are reached.
  std::array<std::array<Bitboard, 256>, kRanks> file_attacks;
  std::array<BitboardTable, kCells> between;
};

extern const SliderTables kSliders;

/// Slider attacks include the first occupied cell in each direction.
inline Bitboard rook_attacks(Cell cell, Bitboard occupied) {
  const SliderTables::Lines& lines = kSliders.lines[cell];
  return (kSliders.fill_up[cell][SliderTables::fill_up_index(occupied & lines.rank)] & lines.rank) |
         (kSliders.file_attacks[lines.rank_number][lines.file_index(occupied)]
          << lines.file_number);
}

inline Bitboard bishop_attacks(Cell cell, Bitboard occupied) {
  const SliderTables::Lines& lines = kSliders.lines[cell];
  return (kSliders.fill_up[cell][SliderTables::fill_up_index(occupied & lines.diagonal)] &
          lines.diagonal) |
         (kSliders.fill_up[cell][SliderTables::fill_up_index(occupied & lines.antidiagonal)] &
          lines.antidiagonal);
}

/// The attacks on an empty grid.
inline Bitboard rook_lines(Cell cell) {
  return kSliders.lines[cell].rank | kSliders.lines[cell].file;
}
inline Bitboard bishop_lines(Cell cell) {
  return kSliders.lines[cell].diagonal | kSliders.lines[cell].antidiagonal;
}

inline Bitboard queen_attacks(Cell cell, Bitboard occupied) {
  return rook_attacks(cell, occupied) | bishop_attacks(cell, occupied);
}

inline Bitboard attacks_of(Piece piece, Cell cell, Bitboard occupied) {
  // Unlike a switch, these tests need no jump through a table.
  if (piece.is(Kind::kKnight)) return kKnightAttacks[cell];
  if (piece.is(Kind::kRook)) return rook_attacks(cell, occupied);
  if (piece.is(Kind::kBishop)) return bishop_attacks(cell, occupied);
  if (piece.is(Kind::kQueen)) return queen_attacks(cell, occupied);
  return piece.is(Kind::kKing) ? kKingAttacks[cell] : kPawnAttacks[index_of(piece.colour())][cell];
}

/// The cells strictly between two cells of a line; none if they share no line.
inline Bitboard between(Cell a, Cell b) { return kSliders.between[a][b]; }

}  // namespace parlor::trid
