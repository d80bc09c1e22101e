#include "games/trid/view/statistics.h"

namespace parlor::trid {

SeatTally tally_of_moves(const Scoresheet& sheet, Seat seat) {
  double moves = 0;
  double board_moves = 0;
  for (const Scoresheet::Ply& ply : sheet.plies()) {
    if (ply.colour != kColours.at(seat)) continue;
    ++moves;
    if (ply.move.type == Move::Type::kBoard) ++board_moves;
  }
  return {{"moves", moves}, {"board moves", board_moves}};
}

std::vector<Statistic> statistics() {
  return {{"score_as_white", "Score as White", "points in seat 0", "games in seat 0", true},
          {"score_as_black", "Score as Black", "points in seat 1", "games in seat 1", true},
          {"draw_rate", "Draws", "draw", "games", true},
          {"mean_moves", "Moves a game", "moves", "games"},
          {"mean_board_moves", "Board moves", "board moves", "games"}};
}

}  // namespace parlor::trid
