#include "games/trid/puzzles/forced_mate.h"

namespace parlor::trid {
namespace {

bool is_mated_within(const Position& position, Colour attacker, int moves) {
  const bool attacks = position.to_move() == attacker;
  if (!attacks && moves == 0 && !position.in_check()) return false;
  const Status status = status_of(position);
  if (is_over(status)) return status == Status::kCheckmate && !attacks;
  // The choice of a piece for an uncovered pawn is no move.
  const bool chooses = status == Status::kChoose;
  if (moves == 0 && !chooses) return false;
  const auto mates = [&](Move move) {
    return is_mated_within(position.after(move), attacker, attacks && !chooses ? moves - 1 : moves);
  };
  const MoveList legal = legal_moves(position);
  return attacks ? std::ranges::any_of(legal, mates) : std::ranges::all_of(legal, mates);
}

}  // namespace

bool forces_mate(const Position& position, Move move, int moves) {
  return is_mated_within(position.after(move), position.to_move(), moves - 1);
}

}  // namespace parlor::trid
