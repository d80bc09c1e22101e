#include "games/goofspiel/catalogue.h"

#include <fmt/format.h>

namespace parlor::goofspiel {
namespace {

/// Each suit is a type of piece, and starts on the board with the same index.
constexpr std::array kSuits = {"clubs", "hearts", "diamonds"};
constexpr std::array kBoards = {"hand 0", "hand 1", "pile", "table"};
constexpr std::size_t kPrizes = 2;
constexpr std::size_t kTable = 3;

PiecePlace place(std::size_t suit, std::size_t board, int number) {
  return {suit, board, fmt::format("{}: {} {}", kBoards[board], kSuits[suit], number)};
}

}  // namespace

Catalogue make_catalogue() {
  Catalogue made{.piece_types = {kSuits.begin(), kSuits.end()},
                 .move_types = {{.name = "bid", .board = kTable}}};
  for (const char* board : kBoards) made.boards.push_back({board, board});
  for (std::size_t suit = 0; suit < kSuits.size(); ++suit) {
    for (int card = 1; card <= kCards; ++card)
      made.pieces.push_back(
          {fmt::format("{} of {}", card, kSuits[suit]), kBoards[suit], suit, suit});
  }
  return made;
}

Placement Play::placement() const {
  Placement placement{.boards = {kBoards.begin(), kBoards.end()}};
  for (std::size_t suit = 0; suit < kSuits.size(); ++suit) {
    for (int number = 1; number <= kCards; ++number)
      placement.pieces.push_back(place(suit, suit, number));
  }
  // In the pile and on the table, a card's number is that of its round.
  for (int number = 0; number < kCards; ++number) {
    const Round& round = rounds_[number];
    placement.pieces[piece_of(kPrizes, round.prize)] =
        place(kPrizes, number <= played_ ? kTable : kPrizes, number + 1);
    for (Seat seat = 0; seat < kSeats && round.bids[seat] != 0; ++seat)
      placement.pieces[piece_of(seat, round.bids[seat])] = place(seat, kTable, number + 1);
  }
  return placement;
}

}  // namespace parlor::goofspiel
