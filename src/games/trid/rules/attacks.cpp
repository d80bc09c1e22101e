#include "games/trid/rules/attacks.h"

namespace parlor::trid {
namespace {

/// The cells from `cell` in one direction, up to and including the first occupied one.
constexpr Bitboard ray(Cell cell, Offset direction, Bitboard occupied) {
  Bitboard cells = 0;
  int file = file_of(cell) + direction.files;
  int rank = rank_of(cell) + direction.ranks;
  for (; file >= 0 && file < kFiles && rank >= 0 && rank < kRanks && (cells & occupied) == 0;
       file += direction.files, rank += direction.ranks) {
    cells |= bit(cell_at(file, rank));
  }
  return cells;
}

constexpr Bitboard both_rays(Cell cell, Offset direction, Bitboard occupied = 0) {
  return ray(cell, direction, occupied) | ray(cell, {-direction.files, -direction.ranks}, occupied);
}

constexpr SliderTables::Lines lines_through(Cell cell) {
  constexpr Bitboard kInnerFileZ = kFileZ & ~rank_mask(0) & ~rank_mask(kRanks - 1);
  constexpr Bitboard kMultiplierOfFileZ = 0x4008010842000;
  return {.rank = both_rays(cell, {1, 0}),
          .file = both_rays(cell, {0, 1}),
          .diagonal = both_rays(cell, {1, 1}),
          .antidiagonal = both_rays(cell, {-1, 1}),
          .inner_file = kInnerFileZ << file_of(cell),
          .file_multiplier = kMultiplierOfFileZ >> file_of(cell),
          .file_number = file_of(cell),
          .rank_number = rank_of(cell)};
}

constexpr auto make_lines() {
  decltype(SliderTables::lines) lines{};
  for (Cell cell = 0; cell < kCells; ++cell) lines[cell] = lines_through(cell);
  return lines;
}

constexpr auto make_fill_up() {
  decltype(SliderTables::fill_up) fill_up{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (Bitboard occupied = 0; occupied < bit(kFiles - 1); occupied += 2) {
      fill_up[cell][SliderTables::fill_up_index(occupied)] =
          both_rays(file_of(cell), {1, 0}, occupied) * kFileZ;
    }
  }
  return fill_up;
}

constexpr auto make_file_attacks() {
  decltype(SliderTables::file_attacks) file_attacks{};
  const SliderTables::Lines file_z = lines_through(0);
  for (Bitboard ranks = 0; ranks < bit(kRanks - 1); ranks += 2) {
    Bitboard occupied = 0;
    for (Bitboard rest = ranks; rest != 0;) occupied |= bit(cell_at(0, pop_lsb(rest)));
    for (int rank = 0; rank < kRanks; ++rank) {
      file_attacks[rank][file_z.file_index(occupied)] =
          both_rays(cell_at(0, rank), {0, 1}, occupied);
    }
  }
  return file_attacks;
}

constexpr auto make_between() {
  decltype(SliderTables::between) between{};
  for (Cell from = 0; from < kCells; ++from) {
    for (const Offset direction : {Offset{1, 0}, Offset{0, 1}, Offset{1, 1}, Offset{-1, 1}}) {
      Bitboard passed = 0;
      for (Bitboard cells = ray(from, direction, 0); cells != 0;) {
        const Cell to = pop_lsb(cells);
        between[from][to] = between[to][from] = passed;
        passed |= bit(to);
      }
    }
  }
  return between;
}

}  // namespace

constexpr SliderTables kSliders = {make_lines(), make_fill_up(), make_file_attacks(),
                                   make_between()};

}  // namespace parlor::trid
