#include "games/trid/rules/validation.h"

#include <algorithm>

namespace parlor::trid {
namespace {

bool is_pawn_start(Square square, Colour colour) {
  const bool white = colour == Colour::kWhite;
  if (!is_pin(square.level())) return square.rank() == (white ? 2 : 7);
  return square.rank() == (white ? 1 : 8);
}

std::optional<Message> check_material(const Position& position) {
  for (const Colour colour : kColours) {
    if (std::ranges::count(position.boards(), colour, &AttackBoard::owner) != 2) {
      return tr("each player owns two attack boards");
    }
    const auto kings = std::ranges::count_if(
        kSquares, [&](Square square) { return position.at(square).is(colour, Kind::kKing); });
    if (kings != 1) return tr("there are {count} {colour} kings", kings, name_of(colour));
    if (position.count(colour) > 16) {
      return tr("there are {count} {colour} men, and a side has 16 at most", position.count(colour),
                name_of(colour));
    }
  }
  return std::nullopt;
}

std::optional<Message> check_pawns(const Position& position) {
  for (const Square square : kSquares) {
    const Piece piece = position.at(square);
    if (!piece || piece.kind() != Kind::kPawn) continue;
    if (piece.fresh() && !is_pawn_start(square, piece.colour())) {
      return tr("the pawn on {square} is marked fresh, but no {colour} pawn starts there",
                name_of(square), name_of(piece.colour()));
    }
    const bool awaits_choice = square == position.uncovered_pawn() && !position.double_step_pawn();
    if (square.rank() == position.last_rank(piece.colour(), square.file()) && !awaits_choice) {
      return tr("the pawn on {square} stands on its last rank", name_of(square));
    }
  }
  return std::nullopt;
}

std::optional<Message> check_rights(const Position& position) {
  for (int i = 0; i < std::ssize(kCastlings); ++i) {
    const Castling& castling = kCastlings[i];
    const bool at_home = position.at(castling.king_from).is(castling.colour, Kind::kKing) &&
                         position.at(castling.rook_from).is(castling.colour, Kind::kRook);
    if (position.has_right(i) && !at_home) {
      return tr("the castling right {letter} needs the king on {king} and a rook on {rook}",
                castling.letter, name_of(castling.king_from), name_of(castling.rook_from));
    }
  }
  return std::nullopt;
}

bool could_have_double_stepped(const Position& position, Square pawn) {
  const Colour colour = opponent(position.to_move());
  const int stride = pawn_push(colour);
  const Cell start = pawn.cell() - (2 * stride);
  if (!position.at(pawn).is(colour, Kind::kPawn) || start < 0 || start >= kCells) return false;
  if (has(position.occupied(), start + stride)) return false;
  for (int layer = 0; layer < kLayers; ++layer) {
    const Square square(start, layer);
    if (position.exists(square) && is_pawn_start(square, colour) && !position.at(square))
      return true;
  }
  return false;
}

std::optional<Message> check_last_move(const Position& position) {
  const auto pawn = position.double_step_pawn();
  if (pawn && !could_have_double_stepped(position, *pawn)) {
    return tr("no pawn can just have made a double step to {square}", name_of(*pawn));
  }
  if (position.can_capture_king()) {
    return tr("the {colour} king could be captured", name_of(opponent(position.to_move())));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Message> why_impossible(const Position& position) {
  for (const auto check : {check_material, check_pawns, check_rights, check_last_move}) {
    if (auto cause = check(position)) return cause;
  }
  return std::nullopt;
}

}  // namespace parlor::trid
