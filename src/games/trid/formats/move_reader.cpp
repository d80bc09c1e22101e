#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "base/text.h"
#include "games/trid/formats/move_parser.h"
#include "games/trid/formats/notation.h"
#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {
namespace {

/// Whether `move` takes the right piece or board to the right place. It ignores `x` and promotion.
bool matches(const Position& position, Move move, const ParsedMove& parsed) {
  using Parsed = ParsedMove::Type;
  if (move.type == Move::Type::kCastling) {
    return parsed.type == (move.is_kingside() ? Parsed::kKingside : Parsed::kQueenside);
  }
  if (move.to.level() != parsed.to_level || !parsed.may_start_on(move.from)) return false;
  if (move.type == Move::Type::kBoard) {
    return parsed.type == Parsed::kBoard && (parsed.from_level || move.from != move.to);
  }
  const Kind kind = position.at(move.from).kind();
  return parsed.type == Parsed::kPiece && move.to.cell() == parsed.to_cell &&
         parsed.kind.value_or(kind) == kind;
}

Refused wrong_promotion(Move move) {
  if (!move.promotes()) return illegal("no_promotion", tr("this move promotes no pawn"));
  move.promotion = Kind::kQueen;
  return illegal(
      "promotion_needed",
      tr("the pawn must become a queen, rook, bishop or knight, as in {move}", long_form(move)));
}

/// There must be at least two.
Message alternatives(std::span<const std::string> moves) {
  if (moves.size() == 2) return tr("{move} or {others}", moves[0], moves[1]);
  return tr("{move} or {others}", moves[0], alternatives(moves.subspan(1)));
}

Refused ambiguous(const std::vector<Move>& candidates) {
  std::vector<std::string> names(candidates.size());
  std::ranges::transform(candidates, names.begin(), long_form);
  std::ranges::sort(names);
  return illegal("ambiguous",
                 tr("the move is ambiguous: it could be {moves}", alternatives(names)));
}

}  // namespace

Result<Move> read_move(const Position& position, std::string_view text) {
  const auto parsed = parse_move(trimmed(text));
  if (!parsed) {
    return illegal("unreadable",
                   tr("{text} is not a move: write one like b2W-b4N, Nc2W, QL1-QL3 or O-O, "
                      "with the levels W, N, B, QL1 to QL6 and KL1 to KL6",
                      in_quotes(text)));
  }

  std::vector<Move> candidates;
  for (const Move move : legal_moves(position)) {
    if (matches(position, move, *parsed)) candidates.push_back(move);
  }
  if (candidates.empty()) return explain_illegal_move(position, *parsed);

  const Move example = candidates.front();
  std::erase_if(candidates, [&](Move move) { return move.promotion != parsed->promotion; });
  if (candidates.empty()) return wrong_promotion(example);

  const auto captures = [&](Move move) { return position.effect_of(move).captured.has_value(); };
  if (parsed->en_passant) {
    std::erase_if(candidates, [](Move move) { return move.type != Move::Type::kEnPassant; });
    if (candidates.empty()) return illegal("no_capture", tr("this move is no capture en passant"));
  } else if (parsed->captures) {
    std::erase_if(candidates, std::not_fn(captures));
    if (candidates.empty()) {
      return illegal("no_capture",
                     tr("there is nothing to capture on {square}", name_of(example.to)));
    }
  } else if (!std::ranges::all_of(candidates, captures)) {
    // A missing x is accepted, unless a move without capture fits the text better.
    std::erase_if(candidates, captures);
  } else if (parsed->kind == Kind::kPawn && !parsed->from_file) {
    return illegal("no_capture",
                   tr("no pawn can step to {square}; a capture names the pawn's file, as in {move}",
                      name_of(example.to), short_form(position, candidates.front())));
  }
  if (candidates.size() > 1) return ambiguous(candidates);
  return candidates.front();
}

}  // namespace parlor::trid
