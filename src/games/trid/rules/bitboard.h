#pragma once

#include <bit>
#include <cstdint>

/// The flat grid of six files and ten ranks that the levels make when seen from above.
namespace parlor::trid {

inline constexpr int kFiles = 6;
inline constexpr int kRanks = 10;
inline constexpr int kCells = kFiles * kRanks;

/// A file and a rank, as `rank * kFiles + file`.
using Cell = int;
/// A set of cells as a 64-bit mask.
using Bitboard = std::uint64_t;

constexpr Cell cell_at(int file, int rank) { return (rank * kFiles) + file; }
constexpr int file_of(Cell cell) { return cell % kFiles; }
constexpr int rank_of(Cell cell) { return cell / kFiles; }
constexpr Bitboard bit(Cell cell) { return Bitboard{1} << cell; }
constexpr bool has(Bitboard cells, Cell cell) { return (cells & bit(cell)) != 0; }
constexpr Cell lsb(Bitboard cells) { return std::countr_zero(cells); }

constexpr Cell pop_lsb(Bitboard& cells) {
  const Cell cell = lsb(cells);
  cells &= cells - 1;
  return cell;
}

constexpr bool more_than_one(Bitboard cells) { return (cells & (cells - 1)) != 0; }

constexpr Bitboard rank_mask(int rank) { return (bit(kFiles) - 1) << cell_at(0, rank); }

inline constexpr Bitboard kGrid = bit(kCells) - 1;
inline constexpr Bitboard kFileZ = kGrid / rank_mask(0);

constexpr Bitboard file_mask(int file) { return kFileZ << file; }

/// Adds `stride` to every cell. The caller must keep the cells from crossing an edge of the grid.
constexpr Bitboard shift(Bitboard cells, int stride) { return std::rotl(cells, stride); }

constexpr Bitboard block_mask(int file, int rank, int size) {
  Bitboard cells = 0;
  for (int i = 0; i < size * size; ++i) cells |= bit(cell_at(file + (i % size), rank + (i / size)));
  return cells;
}

}  // namespace parlor::trid
