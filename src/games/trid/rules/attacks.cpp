#include "games/trid/rules/attacks.h"

namespace parlor::trid {
namespace {

/// From `cell` one way, up to and including the first blocked cell.
constexpr Cells ray(Cell cell, Offset way, Cells blocked) {
  Cells cells = 0;
  int file = file_of(cell) + way.files;
  int rank = rank_of(cell) + way.ranks;
  for (; file >= 0 && file < kFiles && rank >= 0 && rank < kRanks && (cells & blocked) == 0;
       file += way.files, rank += way.ranks) {
    cells |= bit(cell_at(file, rank));
  }
  return cells;
}

constexpr Cells both_rays(Cell cell, Offset way, Cells blocked = 0) {
  return ray(cell, way, blocked) | ray(cell, {-way.files, -way.ranks}, blocked);
}

constexpr auto make_stars() {
  decltype(Lines::stars) stars{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    stars[cell] = {both_rays(cell, {1, 0}), both_rays(cell, {0, 1}), both_rays(cell, {1, 1}),
                   both_rays(cell, {-1, 1})};
  }
  return stars;
}

constexpr auto make_across() {
  decltype(Lines::across) across{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (Cells blocked = 0; blocked < bit(kFiles - 1); blocked += 2) {
      across[cell][Lines::index_across(blocked)] =
          both_rays(file_of(cell), {1, 0}, blocked) * kFileZ;
    }
  }
  return across;
}

constexpr auto make_along() {
  decltype(Lines::along) along{};
  for (Cells ranks = 0; ranks < bit(kRanks - 1); ranks += 2) {
    Cells blocked = 0;
    for (Cells rest = ranks; rest != 0;) blocked |= bit(cell_at(0, take_lowest(rest)));
    for (int rank = 0; rank < kRanks; ++rank) {
      along[rank][Lines::index_along(blocked)] = both_rays(cell_at(0, rank), {0, 1}, blocked);
    }
  }
  return along;
}

constexpr auto make_between() {
  decltype(Lines::between) between{};
  for (Cell from = 0; from < kCells; ++from) {
    for (const Offset way : {Offset{1, 0}, Offset{0, 1}, Offset{1, 1}, Offset{-1, 1}}) {
      Cells passed = 0;
      for (Cells cells = ray(from, way, 0); cells != 0;) {
        const Cell to = take_lowest(cells);
        between[from][to] = between[to][from] = passed;
        passed |= bit(to);
      }
    }
  }
  return between;
}

}  // namespace

constexpr Lines kLines = {make_stars(), make_across(), make_along(), make_between()};

}  // namespace parlor::trid
