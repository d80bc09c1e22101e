#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/trid/formats/notation.h"
#include "games/trid/formats/position_string.h"
#include "games/trid/rules/game_state.h"
#include "games/trid/rules/legal_moves.h"
#include "support/checks.h"

namespace parlor::test {

using trid::read_move;
using trid::status_of;
using Moves = std::vector<std::string>;

/// A position as a list of its pieces.
struct Diagram {
  /// Each a letter of the position string and a square: `Kd0KL1 ka3N Db2W`.
  std::string_view pieces;
  /// Pins with their owners, in the position string's order.
  std::string_view boards = "QL1w QL6b KL1w KL6b";
  /// The position string's last five fields.
  std::string_view turn = "w - - 0 20";
  trid::Variant variant = {};

  [[nodiscard]] std::string text() const;
  /// A diagram can be passed wherever a position is expected.
  operator trid::Position() const { return must(trid::read_position(text(), variant)); }
};

/// The legal moves in long form that begin with `from`, sorted.
Moves moves_from(const trid::Position& position, std::string_view from = "");

/// After moves in either form, with spaces between them.
trid::Position after(trid::Position position, std::string_view moves);

/// The sentence that refuses a move, or `legal`.
std::string why_not(const trid::Position& position, std::string_view move);

std::string short_of(const trid::Position& position, std::string_view move);
/// The position string's letter for the piece on a square, or a dot.
char piece_on(const trid::Position& position, std::string_view square);

inline trid::Position start_position(trid::Variant variant = {}) {
  return must(trid::read_position("start", variant));
}

}  // namespace parlor::test
