#include "trid/diagram.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace parlor::test {

std::string Diagram::text() const {
  std::map<std::string, char> letters;
  for (const std::string_view piece : split(pieces, ' '))
    letters.emplace(piece.substr(1), piece[0]);

  std::string text;
  const auto write_board = [&](std::string_view name) {
    const trid::Level level = trid::take_level(name).value();
    const trid::Extent extent = trid::extent_of(level);
    for (int i = 0; i < extent.size * extent.size; ++i) {
      if (i > 0 && i % extent.size == 0) text += '/';
      const trid::Square square(
          extent.corner + trid::cell_at(i % extent.size, extent.size - 1 - (i / extent.size)),
          level);
      if (const auto piece = letters.extract(name_of(square))) {
        text += piece.mapped();
      } else if (!text.empty() && is_digit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    text += ',';
  };
  for (const std::string_view name : {"W", "N", "B"}) write_board(name);
  for (const std::string_view board : split(boards, ' ')) {
    text.append(board).append(":");
    write_board(board);
  }
  if (!letters.empty()) throw std::runtime_error("no square " + letters.begin()->first);
  text.back() = ' ';
  return text.append(turn);
}

Moves moves_from(const trid::Position& position, std::string_view from) {
  Moves moves;
  for (const trid::Move move : legal_moves(position)) {
    if (long_form(move).starts_with(from)) moves.push_back(long_form(move));
  }
  std::ranges::sort(moves);
  return moves;
}

trid::Position after(trid::Position position, std::string_view moves) {
  for (const std::string_view move : split(moves, ' '))
    position.play(must(read_move(position, move)));
  return position;
}

std::string why_not(const trid::Position& position, std::string_view move) {
  const auto read = read_move(position, move);
  return read ? "legal" : read.error().message.english();
}

std::string short_of(const trid::Position& position, std::string_view move) {
  return short_form(position, must(read_move(position, move)));
}

char piece_on(const trid::Position& position, std::string_view square) {
  const trid::Piece piece = position.at(trid::parse_square(square).value());
  if (!piece) return '.';
  const char letter = piece.fresh() ? 'D' : letter_of(piece.kind());
  return piece.colour() == trid::Colour::kWhite ? letter : to_lower(letter);
}

}  // namespace parlor::test
