#include <fmt/format.h>

#include "base/text.h"
#include "games/trid/formats/position_string.h"
#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {
namespace {

void write_rows(std::string& text, const Position& position, Level level) {
  const Extent& extent = extent_of(level);
  for (int row = extent.size - 1; row >= 0; --row) {
    for (int column = 0; column < extent.size; ++column) {
      const Piece piece = position.at({extent.corner + cell_at(column, row), level});
      if (piece) {
        const char letter = piece.fresh() ? 'D' : letter_of(piece.kind());
        text += piece.colour() == Colour::kWhite ? letter : to_lower(letter);
      } else if (column > 0 && is_digit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    if (row > 0) text += '/';
  }
}

char initial_of(Colour colour) { return name_of(colour).front(); }

}  // namespace

std::string write_position(const Position& position) {
  std::string text;
  text.reserve(128);
  for (const Level level : {Level::kW, Level::kN, Level::kB}) {
    if (level != Level::kW) text += ',';
    write_rows(text, position, level);
  }
  for (const Pin pin : kPins) {
    if (!position.has_board(pin)) continue;
    const Colour owner = position.boards()[position.board_on(pin)].owner;
    text.append(",").append(name_of(pin)).append({initial_of(owner), ':'});
    write_rows(text, position, pin);
  }
  std::string rights;
  for (int i = 0; i < std::ssize(kCastlings); ++i) {
    if (position.has_right(i)) rights += kCastlings[i].letter;
  }
  text.append({' ', initial_of(position.to_move()), ' '}).append(rights.empty() ? "-" : rights);
  const auto pawn = en_passant_pawn(position);
  text.append(" ").append(pawn ? name_of(*pawn) : "-");
  for (const int count : {position.halfmove_clock(), position.move_number()})
    text.append(" ").append(fmt::format_int(count).c_str());
  return text;
}

}  // namespace parlor::trid
