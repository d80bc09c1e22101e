#include "games/trid/rules/position.h"

#include <algorithm>
#include <utility>

#include "games/trid/rules/attacks.h"

namespace parlor::trid {
namespace {

/// The castling rights that end when a man leaves a square, in whatever way.
constexpr auto kRightsAtStake = [] {
  std::array<std::uint8_t, Square::kCount> rights{};
  for (std::size_t i = 0; i < kCastlings.size(); ++i) {
    rights[kCastlings[i].king_from.index()] |= static_cast<std::uint8_t>(1U << i);
    rights[kCastlings[i].rook_from.index()] |= static_cast<std::uint8_t>(1U << i);
  }
  return rights;
}();

}  // namespace

int Position::board_on(Pin pin) const {
  return static_cast<int>(std::ranges::find(boards_, pin, &AttackBoard::pin) - boards_.begin());
}

Key Position::key() const {
  return key_ ^ kKeys.rights[rights_] ^ (to_move_ == Colour::kBlack ? kKeys.black_to_move : 0) ^
         (move_number_ == 1 ? kKeys.first_move : 0);
}

bool Position::waiting_king_exposed() const {
  const Colour waiting = opponent(to_move_);
  if (checkers(waiting) != 0) return true;
  const auto pawn = uncovered_pawn();
  return pawn && has(queen_attacks(pawn->cell(), blocked_) | kKnightAttacks[pawn->cell()],
                     king(waiting).cell());
}

Effect Position::effect_of(Move move) const {
  if (move.type == Move::Type::kBoard) return effect_of_board(move.from.level(), move.to.level());
  Effect effect;
  if (move.type == Move::Type::kChoice) {
    effect.promoted = move.to;
    return effect;
  }
  effect.mover = {move.from, move.to};
  if (move.type == Move::Type::kCastling) {
    const Castling& castling = kCastlings[castling_of(to_move_, on_kings_wing(move.to.level()))];
    effect.castling_rook = {castling.rook_from, move.from};
  } else if (move.type == Move::Type::kEnPassant) {
    effect.captured = double_stepper_;
  } else if (at(move.to)) {
    effect.captured = move.to;
  }
  if (at(move.from).kind() == Kind::kPawn &&
      move.to.rank() == last_rank(to_move_, move.to.file())) {
    effect.promoted = move.to;
  }
  return effect;
}

Effect Position::effect_of_board(Pin from, Pin to) const {
  Effect effect;
  if (const auto square = passenger(from)) {
    const Square arrival = carried_to(*square, to);
    effect.mover = {*square, arrival};
    // A pawn's own board overhangs the corner beneath it, so only the edge is its last rank.
    if (at(*square).kind() == Kind::kPawn && arrival.rank() == edge_rank(to_move_)) {
      effect.promoted = arrival;
    }
  }
  for (const auto& [corner, pin] : kOverhangs[index_of(to_move_)]) {
    if (from == pin && to != pin && at(corner).is(to_move_, Kind::kPawn)) effect.promoted = corner;
  }
  return effect;
}

bool Position::resets_clock(Move move, const Effect& effect) const {
  if (effect.captured || effect.promoted) return true;
  if (!effect.mover || at(effect.mover->from).kind() != Kind::kPawn) return false;
  if (move.type == Move::Type::kBoard) return move.from.rank() != move.to.rank();
  // A pawn that may move as a queen can take such a move back.
  return !variant_.queen_pawns || move.from.layer() != kLayerOfN || move.to.layer() != kLayerOfN;
}

[[gnu::flatten]] void Position::play(Move move) {
  const Effect effect = effect_of(move);
  halfmove_clock_ = resets_clock(move, effect) ? 0 : std::min(halfmove_clock_ + 1, kMaxCount);

  if (effect.captured) lift(*effect.captured);
  if (effect.mover) {
    const Kind kind = lift(effect.mover->from).kind();
    if (effect.castling_rook) put(effect.castling_rook->to, lift(effect.castling_rook->from));
    put(effect.mover->to, {to_move_, kind});
  }
  if (effect.promoted) {
    lift(*effect.promoted);
    put(*effect.promoted, {to_move_, move.promotion});
  }
  if (move.type == Move::Type::kBoard) {
    AttackBoard& board = boards_[board_on(move.from.level())];
    toggle_key(board);
    board.pin = move.to.level();
    toggle_key(board);
    toggle(move.from.level());
    toggle(move.to.level());
  }

  double_stepper_.reset();
  if (move.type == Move::Type::kDoubleStep) double_stepper_ = move.to;
  if (move.type == Move::Type::kChoice) return;
  if (to_move_ == Colour::kBlack) move_number_ = std::min(move_number_ + 1, kMaxCount);
  to_move_ = opponent(to_move_);
}

Position Position::after_passing() const {
  Position next = *this;
  next.double_stepper_.reset();
  next.to_move_ = opponent(to_move_);
  return next;
}

void Position::toggle(Level level) {
  squares_[extent_of(level).layer] ^= extent_of(level).cells;
  if (is_pin(level)) pins_ ^= bit(level);
}

void Position::put(Square square, Man man) {
  const Cells cell = bit(square.cell());
  const int colour = index_of(man.colour());
  men_[square.index()] = man;
  layers_[colour][square.layer()] |= cell;
  kinds_[colour][index_of(man.kind())] |= cell;
  pawns_[colour][square.layer()] |= man.kind() == Kind::kPawn ? cell : 0;
  if (man.fresh()) fresh_[square.layer()] |= cell;
  blocked_ |= cell;
  key_ ^= kKeys.men[man.index()][square.index()];
  if (man.kind() == Kind::kKing) kings_[colour] = square;
}

Man Position::lift(Square square) {
  const Man man = std::exchange(men_[square.index()], Man());
  const Cells cell = bit(square.cell());
  const int colour = index_of(man.colour());
  layers_[colour][square.layer()] &= ~cell;
  pawns_[colour][square.layer()] &= ~cell;
  fresh_[square.layer()] &= ~cell;
  rights_ &= static_cast<std::uint8_t>(~kRightsAtStake[square.index()]);
  key_ ^= kKeys.men[man.index()][square.index()];

  // Others may still stand in the cell.
  Cells& of_its_kind = kinds_[colour][index_of(man.kind())];
  blocked_ &= ~cell;
  of_its_kind &= ~cell;
  for (int layer = 0; layer < kLayers; ++layer) {
    const Man other = at({square.cell(), layer});
    if (!other) continue;
    blocked_ |= cell;
    if (other.is(man.colour(), man.kind())) of_its_kind |= cell;
  }
  return man;
}

}  // namespace parlor::trid
