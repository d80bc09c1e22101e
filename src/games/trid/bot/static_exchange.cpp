#include "games/trid/bot/static_exchange.h"

#include <array>
#include <optional>

#include "games/trid/rules/attacks.h"

namespace parlor::trid {
namespace {

constexpr Score piece_value(Kind kind) {
  constexpr std::array<Score, kKinds> kValues = {100, 320, 320, 480, 950, 10000};
  return kValues[index_of(kind)];
}

/// The pieces that may still capture on one square. A colour's pieces in one cell count as one.
class Attackers {
 public:
  Attackers(const Position& position, Move move)
      : position_(position),
        square_(move.to),
        occupied_(position.occupied()),
        first_piece_(position.at(move.from)),
        first_cell_(bit(move.from.cell())) {
    if (position.alone_in_cell(move.from)) occupied_ &= ~first_cell_;
  }

  /// Removes a colour's least valuable attacker, and returns its kind.
  std::optional<Kind> take_cheapest(Colour colour) {
    const Cell cell = square_.cell();
    const Bitboard straight = rook_attacks(cell, occupied_);
    const Bitboard diagonal = bishop_attacks(cell, occupied_);
    const std::array<Bitboard, kKinds> reach = {kPawnAttacks[index_of(opponent(colour))][cell],
                                                kKnightAttacks[cell],
                                                diagonal,
                                                straight,
                                                straight | diagonal,
                                                kKingAttacks[cell]};
    for (int i = 0; i < kKinds; ++i) {
      const auto kind = static_cast<Kind>(i);
      Bitboard cells = reach[i] & position_.cells_with(colour, kind);
      if (kind == Kind::kPawn && square_.layer() == kLayerOfN) {
        cells |= (straight | diagonal) & position_.queen_pawns(colour);
      }
      cells &= first_piece_.is(colour, kind) ? occupied_ & ~first_cell_ : occupied_;
      if (cells == 0) continue;
      occupied_ &= ~bit(lsb(cells));
      return kind;
    }
    return std::nullopt;
  }

 private:
  const Position& position_;
  Square square_;
  Bitboard occupied_;
  /// The piece that moved first, whose cell may still hold others.
  Piece first_piece_;
  Bitboard first_cell_;
};

}  // namespace

Score material_gain(const Position& position, Move move) {
  const Score promotion = piece_value(move.promotion) - piece_value(Kind::kPawn);
  if (move.type == Move::Type::kEnPassant) return piece_value(Kind::kPawn);
  if (move.type != Move::Type::kNormal || !position.at(move.to)) return promotion;
  return promotion + piece_value(position.at(move.to).kind());
}

bool loses_exchange(const Position& position, Move move, Score allowance) {
  if (move.type != Move::Type::kNormal && move.type != Move::Type::kDoubleStep) return false;
  const Colour mover = position.to_move();
  Score balance = material_gain(position, move) + allowance;
  Score at_stake = piece_value(move.promotes() ? move.promotion : position.at(move.from).kind());
  if (balance >= at_stake || position.at(move.from).kind() == Kind::kKing) return false;

  // Each player stops as soon as the balance is sure to stay on their side.
  Attackers attackers(position, move);
  for (;;) {
    const auto theirs = attackers.take_cheapest(opponent(mover));
    if (!theirs) return false;
    balance -= at_stake;
    if (balance >= 0) return false;
    if (balance + piece_value(*theirs) < 0) return true;
    const auto ours = attackers.take_cheapest(mover);
    if (!ours) return true;
    balance += piece_value(*theirs);
    at_stake = piece_value(*ours);
  }
}

}  // namespace parlor::trid
