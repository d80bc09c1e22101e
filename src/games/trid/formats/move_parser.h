#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/trid/rules/geometry.h"
#include "games/trid/rules/piece.h"

namespace parlor::trid {

/// What a move's text says, in either form, before it is held against a position.
struct WrittenMove {
  enum class Type : std::uint8_t { kMan, kBoard, kKingsSide, kQueensSide };
  Type type = Type::kMan;

  /// Absent in the long form, where the square says who moves.
  std::optional<Kind> kind;
  std::optional<int> from_file;
  std::optional<int> from_rank;
  std::optional<Level> from_level;

  /// The cell need not be on the level. A board move has a level alone.
  Cell to_cell = 0;
  Level to_level = Level::kW;

  bool captures = false;
  bool en_passant = false;
  /// A pawn where none is named.
  Kind promotion = Kind::kPawn;

  [[nodiscard]] bool may_start_on(Square square) const {
    return from_file.value_or(square.file()) == square.file() &&
           from_rank.value_or(square.rank()) == square.rank() &&
           from_level.value_or(square.level()) == square.level();
  }
};

/// Marks for check and mate are read but not believed.
std::optional<WrittenMove> parse_move(std::string_view text);

/// Mends the case of a move typed by hand, such as `nc2w`. See `Rules::tidy`.
std::optional<std::string> tidy_move(std::string_view word);

}  // namespace parlor::trid
