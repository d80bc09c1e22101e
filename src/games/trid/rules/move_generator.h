#pragma once

#include "games/trid/rules/attacks.h"
#include "games/trid/rules/board_moves.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// Moves of the pawns of one layer, all the same way. None promotes.
struct PawnSteps {
  int layer;
  /// From a pawn's cell to its target.
  int stride;
  Cells to;
  Move::Type type = Move::Type::kPlain;
};

/// Finds the legal moves of a position. Most can neither expose the king nor promote, and go to the
/// sink in sets; the few that might are tried out one by one.
///
/// A sink has `add` for a `Move`; for a man's square, cells and the squares allowed in them; for
/// `PawnSteps` and the squares allowed; and for a board's pin and `Pins`. Its `wanted` gives the
/// cells outside which it has no use for the moves of pieces.
template <class Sink>
class Generator {
 public:
  Generator(const Position& position, Sink sink)
      : position_(position), sink_(sink), us_(position.to_move()), king_(position.king(us_)) {
    for (int layer = 0; layer < kLayers; ++layer) {
      open_[layer] = position.squares(layer) & ~position.men(us_, layer);
      empty_[layer] = position.squares(layer) & ~position.men(layer);
    }
  }

  Sink run() {
    if (const auto pawn = position_.uncovered_pawn()) {
      add_promotions({*pawn, *pawn, Move::Type::kChoice});
      return sink_;
    }
    find_dangers();
    add_pawns();
    add_pieces();
    add_king_moves();
    add_castlings();
    for (const AttackBoard board : position_.boards()) add_board_moves(board);
    return sink_;
  }

 private:
  [[nodiscard]] Colour them() const { return opponent(us_); }
  [[nodiscard]] int stride() const { return forward(us_) * kFiles; }

  void find_dangers() {
    const Cell king = king_.cell();
    const auto theirs = [this](Kind kind) { return position_.cells_with(them(), kind); };
    Cells checkers = (kPawnAttacks[index_of(us_)][king] & theirs(Kind::kPawn)) |
                     (kKnightAttacks[king] & theirs(Kind::kKnight));
    for (Cells aiming = position_.aimed_at(king_, them()); aiming != 0;) {
      const Cell cell = take_lowest(aiming);
      const Cells in_the_way = between(king, cell) & position_.blocked();
      if (in_the_way == 0) checkers |= bit(cell);
      if (!several(in_the_way)) doubtful_ |= in_the_way;
    }
    in_check_ = checkers != 0;
    if (!in_check_) return;
    helpful_ = checkers | between(king, lowest(checkers));
    doubtful_ = kGrid;
  }

  [[nodiscard]] bool safe(Move move) const { return !position_.after(move).waiting_king_exposed(); }

  /// The cells outside which a man in a doubtful cell surely has no legal move.
  [[nodiscard]] Cells worth_trying(Square from) const {
    if (in_check_ || !position_.alone_in_cell(from)) return helpful_;
    return rook_lines(king_.cell()) | bishop_lines(king_.cell());
  }

  void add_promotions(Move move) {
    for (const Kind kind : kPromotions) {
      move.promotion = kind;
      sink_.add(move);
    }
  }

  void add_pieces() {
    for (int layer = 0; layer < kLayers; ++layer) {
      Cells cells = position_.men(us_, layer) & ~position_.pawns(us_)[layer];
      if (layer == king_.layer()) cells &= ~bit(king_.cell());
      while (cells != 0) {
        const Square from(take_lowest(cells), layer);
        const Cells targets = attacks_of(position_.at(from), from.cell(), position_.blocked());
        if (has(doubtful_, from.cell())) {
          try_piece_moves(from, targets & worth_trying(from) & sink_.wanted());
        } else {
          sink_.add(from, targets, open_);
        }
      }
    }
  }

  void try_piece_moves(Square from, Cells targets) {
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Cells cells = targets & open_[layer]; cells != 0;) {
        const Move move{from, {take_lowest(cells), layer}};
        if (safe(move)) sink_.add(move);
      }
    }
  }

  void add_king_moves() {
    Cells targets = kKingAttacks[king_.cell()] & cells_of(open_) & sink_.wanted();
    if (targets == 0) return;
    const Cells vacated = position_.alone_in_cell(king_) ? bit(king_.cell()) : 0;
    const Cells blocked = position_.blocked() & ~vacated;
    for (Cells cells = targets; cells != 0;) {
      const Cell cell = take_lowest(cells);
      if (position_.attackers({cell, 0}, them(), blocked) != 0) targets &= ~bit(cell);
    }
    Squares allowed = open_;
    for (Cells pawns = position_.queen_pawns(them()); pawns != 0;) {
      allowed[kLayerOfN] &= ~queen_attacks(take_lowest(pawns), blocked);
    }
    sink_.add(king_, targets, allowed);
  }

  void add_pawns() {
    // A step from these ranks may promote.
    Cells special = us_ == Colour::kWhite ? cells_of_rank(7) | cells_of_rank(8)
                                          : cells_of_rank(2) | cells_of_rank(1);
    special |= doubtful_;
    if (const auto victim = position_.double_stepper()) {
      special |= kPawnAttacks[index_of(them())][victim->cell() + stride()];
    }
    for (int layer = 0; layer < kLayers; ++layer) {
      const Cells pawns = position_.pawns(us_)[layer];
      if (pawns == 0) continue;
      Cells singly = moves_as_queen(layer) ? pawns : pawns & special;
      add_pawn_steps(pawns & ~singly, layer);
      while (singly != 0) add_pawn_moves({take_lowest(singly), layer});
    }
  }

  [[nodiscard]] bool moves_as_queen(int layer) const {
    return position_.variant().queen_pawns && layer == kLayerOfN;
  }

  [[nodiscard]] Cells double_steps(Cells pawns, int layer) const {
    const Cells passed = shifted(pawns & position_.fresh_pawns(layer), stride());
    return shifted(passed & ~position_.blocked(), stride());
  }

  void add_pawn_steps(Cells pawns, int layer) {
    sink_.add({layer, stride(), shifted(pawns, stride())}, empty_);
    sink_.add({layer, 2 * stride(), double_steps(pawns, layer), Move::Type::kDoubleStep}, empty_);
    const Squares& enemies = position_.men(them());
    if ((pawn_attacks(us_, pawns) & cells_of(enemies)) == 0) return;
    sink_.add({layer, stride() - 1, pawn_attacks(us_, pawns, -1)}, enemies);
    sink_.add({layer, stride() + 1, pawn_attacks(us_, pawns, 1)}, enemies);
  }

  void add_pawn_moves(Square from) {
    const Cells ahead = bit(from.cell() + stride());
    const Cells two_ahead = double_steps(bit(from.cell()), from.layer());
    const Cells diagonals = kPawnAttacks[index_of(us_)][from.cell()];
    const Cells as_queen =
        moves_as_queen(from.layer()) ? queen_attacks(from.cell(), position_.blocked()) : 0;
    const bool may_help = ((ahead | two_ahead | diagonals | as_queen) & helpful_) != 0;
    if (!may_help && !position_.double_stepper()) return;
    for (int layer = 0; layer < kLayers; ++layer) {
      Cells targets = (ahead & empty_[layer]) | (diagonals & position_.men(them(), layer));
      if (layer == kLayerOfN) targets |= as_queen & open_[layer];
      // Where en passant is possible, a move to that square is that capture.
      targets &= ~add_en_passant(from, diagonals, layer) & helpful_;
      while (targets != 0) add_pawn_move({from, {take_lowest(targets), layer}});
      if ((two_ahead & empty_[layer] & helpful_) != 0) {
        add_pawn_move({from, {lowest(two_ahead), layer}, Move::Type::kDoubleStep});
      }
    }
  }

  void add_pawn_move(Move move) {
    if (has(doubtful_, move.from.cell()) && !safe(move)) return;
    if (move.to.rank() == position_.last_rank(us_, move.to.file())) {
      add_promotions(move);
    } else {
      sink_.add(move);
    }
  }

  /// Gives the cell that the pawn captures into, if it does.
  Cells add_en_passant(Square from, Cells diagonals, int layer) {
    const auto victim = position_.double_stepper();
    if (!victim) return 0;
    const Cell passed = victim->cell() + stride();
    const Move move{from, {passed, layer}, Move::Type::kEnPassant};
    if (!has(diagonals & empty_[layer], passed) || !safe(move)) return 0;
    sink_.add(move);
    return bit(passed);
  }

  /// The rook fills the cell that the king leaves, and leaves a corner, so no line opens.
  void add_castlings() {
    if (in_check_ || position_.move_number() < 2) return;
    for (const bool kings_side : {true, false}) {
      const int index = castling_of(us_, kings_side);
      const Move move = kCastlings[index].move();
      if (position_.has_right(index) && (kings_side || !position_.at(move.to)) &&
          position_.attackers(move.to, them(), position_.blocked()) == 0) {
        sink_.add(move);
      }
    }
  }

  void add_board_moves(AttackBoard board) {
    const Cells aboard = position_.men_on(board.pin);
    if (several(aboard)) return;
    const Man passenger = aboard != 0 ? position_.at({lowest(aboard), board.pin}) : Man();
    if ((passenger ? passenger.colour() : board.owner) != us_) return;

    const Exits& exits = kExits[index_of(board.pin)];
    Pins pins = (passenger ? exits.loaded[index_of(us_)] : exits.empty) & ~position_.pins();
    if (passenger && position_.variant().rotation) pins |= bit(board.pin);

    const bool doubtful = in_check_ || (aboard & doubtful_) != 0 || passenger.is(us_, Kind::kKing);
    if (!doubtful && !passenger.is(us_, Kind::kPawn) && !covers_pawn(board.pin)) {
      return sink_.add(board.pin, pins);
    }
    // An empty board cannot answer a check.
    if (in_check_ && !passenger) return;
    while (pins != 0) {
      const Move move = Move::of_board(board.pin, take_lowest_pin(pins));
      if ((doubtful || covers_pawn(board.pin)) && !safe(move)) continue;
      if (position_.effect_of(move).promoted) {
        add_promotions(move);
      } else {
        sink_.add(move);
      }
    }
  }

  /// Whether a pawn of either colour stands on its last rank once the board leaves.
  [[nodiscard]] bool covers_pawn(Pin pin) const {
    const Cells on_last_boards = (position_.pawns(Colour::kWhite)[0] & cells_of_rank(8)) |
                                 (position_.pawns(Colour::kBlack)[0] & cells_of_rank(1));
    return (on_last_boards & extent_of(pin).cells) != 0;
  }

  const Position& position_;
  Sink sink_;
  Colour us_;
  Square king_;
  /// The squares that are empty or hold an enemy.
  Squares open_;
  Squares empty_;
  bool in_check_ = false;
  /// The only cells where a man other than the king could answer a check; all cells without one.
  Cells helpful_ = kGrid;
  /// The cells whose men might expose the king by moving.
  Cells doubtful_ = 0;
};

}  // namespace parlor::trid
