#include "games/trid/position.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "games/trid/attacks.h"

namespace parlor::trid {
namespace {

/// A far corner of a colour's last main board, and the pin whose board overhangs it.
struct Overhang {
  Square corner;
  Pin pin;
};

constexpr std::array<std::array<Overhang, 2>, 2> kOverhangs = {{
    {{{"a8B"_sq, Level::kQL6}, {"d8B"_sq, Level::kKL6}}},
    {{{"a1W"_sq, Level::kQL1}, {"d1W"_sq, Level::kKL1}}},
}};

/// The castling rights that end when a man leaves a square, in whatever way.
constexpr auto kRightsAtStake = [] {
  std::array<std::uint8_t, Square::kCount> rights{};
  for (std::size_t i = 0; i < kCastlings.size(); ++i) {
    rights[kCastlings[i].king_from.index()] |= static_cast<std::uint8_t>(1U << i);
    rights[kCastlings[i].rook_from.index()] |= static_cast<std::uint8_t>(1U << i);
  }
  return rights;
}();

constexpr int edge_rank(Colour colour) { return colour == Colour::kWhite ? kRanks - 1 : 0; }

}  // namespace

int Position::count(Colour colour) const {
  int total = 0;
  for (int layer = 0; layer < kLayers; ++layer) total += std::popcount(men(colour, layer));
  return total;
}

bool Position::alone_in_cell(Square square) const {
  for (int layer = 0; layer < kLayers; ++layer) {
    if (layer != square.layer() && at({square.cell(), layer})) return false;
  }
  return true;
}

int Position::board_on(Pin pin) const {
  return static_cast<int>(std::ranges::find(boards_, pin, &AttackBoard::pin) - boards_.begin());
}

std::optional<Square> Position::passenger(Pin pin) const {
  const Cells aboard = men_on(pin);
  if (aboard == 0 || (aboard & (aboard - 1)) != 0) return std::nullopt;
  return Square(lowest(aboard), pin);
}

int Position::last_rank(Colour colour, int file) const {
  bool to_the_edge = file == 0 || file == kFiles - 1;
  for (const auto& [corner, pin] : kOverhangs[index_of(colour)]) {
    to_the_edge = to_the_edge || (file == corner.file() && has_board(pin));
  }
  return edge_rank(colour) - (to_the_edge ? 0 : forward(colour));
}

std::optional<Square> Position::uncovered_pawn() const {
  for (const auto& [corner, pin] : kOverhangs[index_of(to_move_)]) {
    if (at(corner).is(to_move_, Kind::kPawn) && !has_board(pin)) return corner;
  }
  return std::nullopt;
}

Cells Position::queen_pawns(Colour colour) const {
  if (!variant_.queen_pawns) return 0;
  Cells pawns = 0;
  for (Cells cells = men(colour, kLayerOfN); cells != 0;) {
    const Cell cell = take_lowest(cells);
    if (at({cell, kLayerOfN}).kind() == Kind::kPawn) pawns |= bit(cell);
  }
  return pawns;
}

Cells Position::attackers(Square square, Colour colour, Cells blocked) const {
  const Cell cell = square.cell();
  Cells queens = cells_with(colour, Kind::kQueen);
  if (square.layer() == kLayerOfN) queens |= queen_pawns(colour);
  return (kPawnAttacks[index_of(opponent(colour))][cell] & cells_with(colour, Kind::kPawn)) |
         (kKnightAttacks[cell] & cells_with(colour, Kind::kKnight)) |
         (kKingAttacks[cell] & cells_with(colour, Kind::kKing)) |
         (bishop_attacks(cell, blocked) & (queens | cells_with(colour, Kind::kBishop))) |
         (rook_attacks(cell, blocked) & (queens | cells_with(colour, Kind::kRook)));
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

void Position::play(Move move) {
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
    boards_[board_on(move.from.level())].pin = move.to.level();
    toggle(move.from.level());
    toggle(move.to.level());
  }

  double_stepper_.reset();
  if (move.type == Move::Type::kDoubleStep) double_stepper_ = move.to;
  if (move.type == Move::Type::kChoice) return;
  if (to_move_ == Colour::kBlack) move_number_ = std::min(move_number_ + 1, kMaxCount);
  to_move_ = opponent(to_move_);
}

void Position::put(Square square, Man man) {
  const Cells cell = bit(square.cell());
  const int colour = index_of(man.colour());
  men_[square.index()] = man;
  layers_[colour][square.layer()] |= cell;
  kinds_[colour][index_of(man.kind())] |= cell;
  blocked_ |= cell;
  if (man.kind() == Kind::kKing) kings_[colour] = square;
}

Man Position::lift(Square square) {
  const Man man = std::exchange(men_[square.index()], Man());
  const Cells cell = bit(square.cell());
  const int colour = index_of(man.colour());
  layers_[colour][square.layer()] &= ~cell;
  rights_ &= static_cast<std::uint8_t>(~kRightsAtStake[square.index()]);

  // Others may still stand in the cell.
  bool blocks = false;
  bool twin = false;
  for (int layer = 0; layer < kLayers; ++layer) {
    const Man other = at({square.cell(), layer});
    blocks = blocks || other;
    twin = twin || other.is(man.colour(), man.kind());
  }
  if (!blocks) blocked_ &= ~cell;
  if (!twin) kinds_[colour][index_of(man.kind())] &= ~cell;
  return man;
}

}  // namespace parlor::trid
