#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "base/text.h"
#include "games/trid/formats/illegal_move.h"
#include "games/trid/rules/legal_moves.h"
#include "games/trid/formats/notation.h"
#include "games/trid/formats/move_parser.h"

namespace parlor::trid {
namespace {

/// Whether `move` takes the right man or board to the right place; marks and promotion aside.
bool goes_as_written(const Position& position, Move move, const WrittenMove& written) {
  using Written = WrittenMove::Type;
  if (move.type == Move::Type::kCastling) {
    return written.type ==
           (on_kings_wing(move.to.level()) ? Written::kKingsSide : Written::kQueensSide);
  }
  if (move.to.level() != written.to_level || !written.may_start_on(move.from)) return false;
  if (move.type == Move::Type::kBoard) {
    return written.type == Written::kBoard && (written.from_level || move.from != move.to);
  }
  const Kind kind = position.at(move.from).kind();
  return written.type == Written::kMan && move.to.cell() == written.to_cell &&
         written.kind.value_or(kind) == kind;
}

Refused wrong_promotion(Move move) {
  if (!move.promotes()) return illegal("no_promotion", "this move promotes no pawn");
  move.promotion = Kind::kQueen;
  return illegal("promotion_needed",
                 fmt::format("the pawn must become a queen, rook, bishop or knight, as in {}",
                             long_form(move)));
}

Refused ambiguous(const std::vector<Move>& readings) {
  std::vector<std::string> names(readings.size());
  std::ranges::transform(readings, names.begin(), long_form);
  std::ranges::sort(names);
  return illegal("ambiguous",
                 fmt::format("the move is ambiguous: it could be {}", fmt::join(names, " or ")));
}

}  // namespace

Result<Move> read_move(const Position& position, std::string_view text) {
  const auto written = parse_move(trimmed(text));
  if (!written) {
    return illegal("unreadable",
                   fmt::format("{} is not a move: write one like b2W-b4N, Nc2W, QL1-QL3 or O-O, "
                               "with the levels W, N, B, QL1 to QL6 and KL1 to KL6",
                               in_quotes(text)));
  }

  std::vector<Move> readings;
  for (const Move move : legal_moves(position)) {
    if (goes_as_written(position, move, *written)) readings.push_back(move);
  }
  if (readings.empty()) return Refused(explain(position, *written));

  const Move example = readings.front();
  std::erase_if(readings, [&](Move move) { return move.promotion != written->promotion; });
  if (readings.empty()) return wrong_promotion(example);

  const auto captures = [&](Move move) { return position.effect_of(move).captured.has_value(); };
  if (written->en_passant) {
    std::erase_if(readings, [](Move move) { return move.type != Move::Type::kEnPassant; });
    if (readings.empty()) return illegal("no_capture", "this move is no capture en passant");
  } else if (written->captures) {
    std::erase_if(readings, std::not_fn(captures));
    if (readings.empty()) {
      return illegal("no_capture",
                     fmt::format("there is nothing to capture on {}", name_of(example.to)));
    }
  } else if (!std::ranges::all_of(readings, captures)) {
    // A missing x is forgiven, unless a move without capture fits the text better.
    std::erase_if(readings, captures);
  } else if (written->kind == Kind::kPawn && !written->from_file) {
    return illegal("no_capture",
                   fmt::format("no pawn can step to {}; a capture names the pawn's file, as in {}",
                               name_of(example.to), short_form(position, readings.front())));
  }
  if (readings.size() > 1) return ambiguous(readings);
  return readings.front();
}

}  // namespace parlor::trid
