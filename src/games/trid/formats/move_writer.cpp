#include <algorithm>
#include <array>

#include "games/trid/formats/notation.h"
#include "games/trid/rules/game_state.h"
#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {
namespace {

/// The other pieces of the same kind that can legally go to the same square.
class Rivals {
 public:
  Rivals(const Position& position, Move move) : from_(move.from) {
    // Most moves have no rival, which the attack tables show without generating any move.
    const Piece piece = position.at(from_);
    const Bitboard in_reach = attacks_of(piece, move.to.cell(), position.occupied()) &
                              position.cells_with(piece.colour(), piece.kind());
    if (piece.kind() != Kind::kPawn && !more_than_one(in_reach) && position.alone_in_cell(from_))
      return;

    for (const Move other : legal_moves(position)) {
      if (other.to != move.to || other.from == move.from) continue;
      if (other.type == Move::Type::kBoard || other.type == Move::Type::kCastling) continue;
      if (position.at(other.from).kind() == position.at(move.from).kind()) {
        squares_.push_back(other.from);
      }
    }
  }

  [[nodiscard]] bool none() const { return squares_.empty(); }

  /// Whether no rival agrees with the mover in all of these properties of a square.
  template <class... Properties>
  [[nodiscard]] bool differ_in(Properties... properties) const {
    return std::ranges::none_of(squares_, [&](Square rival) {
      return (((rival.*properties)() == (from_.*properties)()) && ...);
    });
  }

 private:
  Square from_;
  /// A promoting pawn is listed once for each piece.
  boost::container::static_vector<Square, 64> squares_;
};

std::string piece_disambiguation(const Rivals& rivals, Square from) {
  std::string square = name_of(from);
  if (rivals.none()) return "";
  if (rivals.differ_in(&Square::file)) return square.substr(0, 1);
  if (rivals.differ_in(&Square::rank)) return square.substr(1, 1);
  if (rivals.differ_in(&Square::level)) return square.substr(2);
  if (rivals.differ_in(&Square::cell)) return square.substr(0, 2);
  return square;
}

std::string pawn_disambiguation(const Rivals& rivals, Square from, bool captures) {
  std::string square = name_of(from);
  if (captures && rivals.differ_in(&Square::file)) return square.substr(0, 1);
  if (rivals.none()) return "";
  if (rivals.differ_in(&Square::file, &Square::level)) square.erase(1, 1);
  return square;
}

std::string short_piece_move(const Position& position, Move move) {
  const Kind kind = position.at(move.from).kind();
  const bool captures = position.effect_of(move).captured.has_value();
  const Rivals rivals(position, move);
  const std::string origin = kind == Kind::kPawn
                                 ? pawn_disambiguation(rivals, move.from, captures)
                                 : letter_of(kind) + piece_disambiguation(rivals, move.from);
  return origin + (captures ? "x" : "") + name_of(move.to);
}

std::string short_board_move(const Position& position, Move move) {
  const bool has_rival = std::ranges::any_of(legal_moves(position), [move](Move other) {
    return other.type == Move::Type::kBoard && other.to == move.to && other.from != move.from;
  });
  const std::string to(name_of(move.to.level()));
  return has_rival || move.from == move.to ? std::string(name_of(move.from.level())) + '-' + to
                                           : to;
}

}  // namespace

std::string long_form(Move move) {
  if (move.type == Move::Type::kCastling) return move.is_kingside() ? "O-O" : "O-O-O";
  // Every prompt lists every legal move, so this avoids appending to a string.
  std::array<char, sizeof "z8QL6-z9QL6=Q"> text{};
  std::size_t size = 0;
  const auto write_place = [&](Square square) {
    if (move.type != Move::Type::kBoard) {
      text[size++] = kFileLetters[square.file()];
      text[size++] = static_cast<char>('0' + square.rank());
    }
    for (const char letter : name_of(square.level())) text[size++] = letter;
  };
  write_place(move.from);
  if (move.type != Move::Type::kChoice) {
    text[size++] = '-';
    write_place(move.to);
  }
  if (move.promotes()) {
    text[size++] = '=';
    text[size++] = letter_of(move.promotion);
  }
  return {text.data(), size};
}

std::string short_form(const Position& position, Move move) {
  std::string text;
  switch (move.type) {
    case Move::Type::kCastling: text = move.is_kingside() ? "0-0" : "0-0-0"; break;
    case Move::Type::kBoard: text = short_board_move(position, move); break;
    case Move::Type::kChoice: text = name_of(move.to); break;
    default: text = short_piece_move(position, move);
  }
  if (move.promotes()) text += letter_of(move.promotion);
  if (move.type == Move::Type::kEnPassant) text += "e.p.";

  const Position next = position.after(move);
  if (!next.in_check()) return text;
  if (status_of(next) == Status::kCheckmate) return text + '#';
  return move.type == Move::Type::kChoice ? text : text + '+';
}

}  // namespace parlor::trid
