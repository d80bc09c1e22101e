#include "games/trid/rules/status.h"

#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {

Status status_of(const Position& position, int occurrences) {
  if (position.uncovered_pawn()) return Status::kChoose;
  if (count_legal_moves(position) == 0) {
    return position.in_check() ? Status::kCheckmate : Status::kStalemate;
  }
  // Unlike in flat chess a lone bishop or knight can mate, once the kings share a cell.
  if (position.count(Colour::kWhite) + position.count(Colour::kBlack) == 2) return Status::kDead;
  if (occurrences >= 3) return Status::kRepetition;
  return position.halfmove_clock() >= 100 ? Status::kFifty : Status::kOngoing;
}

std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 7> kNames = {
      "choose", "checkmate", "stalemate", "dead", "repetition", "fifty", "ongoing"};
  return kNames[static_cast<std::size_t>(status)];
}

}  // namespace parlor::trid
