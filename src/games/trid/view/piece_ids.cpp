#include "games/trid/view/piece_ids.h"

#include <algorithm>

#include "games/trid/formats/position_string.h"

namespace parlor::trid {

const std::array<Roster::Entry, kMen>& Roster::of_the_set() {
  static const auto men = [] {
    const Position start = read_position(kStartPosition).value();
    std::array<Entry, kMen> entries{};
    std::size_t count = 0;
    for (int i = 0; i < Square::kCount; ++i) {
      const Square square = Square::from_index(i);
      if (start.at(square)) entries[count++] = {start.at(square), square};
    }
    return entries;
  }();
  return men;
}

Roster::Roster(const Position& start) {
  const auto assign = [&](auto fits) {
    for (int i = 0; i < Square::kCount; ++i) {
      const Square square = Square::from_index(i);
      const Man man = start.at(square);
      if (!man || man_on(square) < kMen) continue;
      for (int id = 0; id < kMen; ++id) {
        const Entry& original = of_the_set()[id];
        if (men_[id].man || original.man.colour() != man.colour()) continue;
        if (!fits(original, Entry{man, square})) continue;
        men_[id] = {man, square};
        break;
      }
    }
  };
  const auto same_kind = [](Entry a, Entry b) { return a.man.kind() == b.man.kind(); };
  assign([&](Entry a, Entry b) { return same_kind(a, b) && a.square == b.square; });
  assign(same_kind);
  assign([](Entry original, Entry) { return original.man.kind() == Kind::kPawn; });
  assign([](Entry, Entry) { return true; });

  // The set's order is White's queen's board, Black's, then White's king's board and Black's.
  std::array<int, 2> next = {0, 1};
  for (std::size_t i = 0; i < boards_.size(); ++i) {
    int& board = next[index_of(start.boards()[i].owner)];
    boards_[i] = board;
    board += 2;
  }
}

std::size_t Roster::man_on(Square square) const {
  return static_cast<std::size_t>(std::ranges::find(men_, square, &Entry::square) - men_.begin());
}

void Roster::follow(const Position& position, Move move) {
  const Effect effect = position.effect_of(move);
  if (effect.captured) men_.at(man_on(*effect.captured)).square.reset();
  if (effect.mover) {
    Entry& mover = men_.at(man_on(effect.mover->from));
    if (const auto rook = effect.castling_rook) men_.at(man_on(rook->from)).square = rook->to;
    mover.square = effect.mover->to;
  }
  if (effect.promoted) men_.at(man_on(*effect.promoted)).man = {position.to_move(), move.promotion};
}

}  // namespace parlor::trid
