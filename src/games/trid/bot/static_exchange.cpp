#include "games/trid/bot/static_exchange.h"

#include <array>
#include <optional>

#include "games/trid/rules/attacks.h"

namespace parlor::trid {
namespace {

constexpr Score worth_of(Kind kind) {
  constexpr std::array<Score, kKinds> kWorth = {100, 320, 320, 480, 950, 10000};
  return kWorth[index_of(kind)];
}

/// The men that may still capture on one square. Men of a colour that share a cell count as one.
class Captors {
 public:
  Captors(const Position& position, Move move)
      : position_(position),
        square_(move.to),
        blocked_(position.blocked()),
        first_man_(position.at(move.from)),
        first_cell_(bit(move.from.cell())) {
    if (position.alone_in_cell(move.from)) blocked_ &= ~first_cell_;
  }

  /// The cheapest of a colour, which then has captured.
  std::optional<Kind> take_cheapest(Colour colour) {
    const Cell cell = square_.cell();
    const Cells straight = rook_attacks(cell, blocked_);
    const Cells diagonal = bishop_attacks(cell, blocked_);
    const std::array<Cells, kKinds> reach = {kPawnAttacks[index_of(opponent(colour))][cell],
                                             kKnightAttacks[cell],
                                             diagonal,
                                             straight,
                                             straight | diagonal,
                                             kKingAttacks[cell]};
    for (int i = 0; i < kKinds; ++i) {
      const auto kind = static_cast<Kind>(i);
      Cells cells = reach[i] & position_.cells_with(colour, kind);
      if (kind == Kind::kPawn && square_.layer() == kLayerOfN) {
        cells |= (straight | diagonal) & position_.queen_pawns(colour);
      }
      cells &= first_man_.is(colour, kind) ? blocked_ & ~first_cell_ : blocked_;
      if (cells == 0) continue;
      blocked_ &= ~bit(lowest(cells));
      return kind;
    }
    return std::nullopt;
  }

 private:
  const Position& position_;
  Square square_;
  Cells blocked_;
  /// The man that moved first, whose cell may still hold others.
  Man first_man_;
  Cells first_cell_;
};

}  // namespace

Score gain_of(const Position& position, Move move) {
  const Score promotion = worth_of(move.promotion) - worth_of(Kind::kPawn);
  if (move.type == Move::Type::kEnPassant) return worth_of(Kind::kPawn);
  if (move.type != Move::Type::kPlain || !position.at(move.to)) return promotion;
  return promotion + worth_of(position.at(move.to).kind());
}

bool loses_exchange(const Position& position, Move move, Score allowance) {
  if (move.type != Move::Type::kPlain && move.type != Move::Type::kDoubleStep) return false;
  const Colour mover = position.to_move();
  Score balance = gain_of(position, move) + allowance;
  Score at_stake = worth_of(move.promotes() ? move.promotion : position.at(move.from).kind());
  if (balance >= at_stake || position.at(move.from).kind() == Kind::kKing) return false;

  // Each player stops as soon as the balance is sure to stay on their side.
  Captors captors(position, move);
  for (;;) {
    const auto theirs = captors.take_cheapest(opponent(mover));
    if (!theirs) return false;
    balance -= at_stake;
    if (balance >= 0) return false;
    if (balance + worth_of(*theirs) < 0) return true;
    const auto ours = captors.take_cheapest(mover);
    if (!ours) return true;
    balance += worth_of(*theirs);
    at_stake = worth_of(*ours);
  }
}

}  // namespace parlor::trid
