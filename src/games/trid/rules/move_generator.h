#pragma once

#include "games/trid/rules/attacks.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// Moves in one direction by the pawns of one layer. None of them promotes.
struct PawnSteps {
  int layer;
  /// What the move adds to a pawn's cell.
  int stride;
  Bitboard to;
  Move::Type type = Move::Type::kNormal;
};

/// Finds the legal moves of a position. Most can neither expose the king nor promote, and go to the
/// sink as whole bitboards. The few that might are played on a copy and tested one by one.
///
/// A sink has these members, where `allowed` is a `SquareSet` that the targets are limited to:
///
///     add(Move)
///     add(Square from, Bitboard targets, allowed)
///     add(PawnSteps, allowed)
///     add(Pin from, PinSet to)
///     target_mask()   returns the cells that it wants moves to; it may still be given others
template <class Sink>
class MoveGenerator {
 public:
  MoveGenerator(const Position& position, Sink sink)
      : position_(position), sink_(sink), us_(position.to_move()), king_(position.king(us_)) {
    for (int layer = 0; layer < kLayers; ++layer) {
      open_[layer] = position.squares(layer) & ~position.pieces(us_, layer);
      empty_[layer] = position.squares(layer) & ~position.pieces(layer);
    }
  }

  Sink run() {
    if (const auto pawn = position_.uncovered_pawn()) {
      add_promotions({*pawn, *pawn, Move::Type::kChoice});
      return sink_;
    }
    find_checks_and_pins();
    add_pawns();
    add_pieces();
    add_king_moves();
    add_castlings();
    for (const AttackBoard board : position_.boards()) add_board_moves(board);
    return sink_;
  }

 private:
  [[nodiscard]] Colour them() const { return opponent(us_); }
  [[nodiscard]] int stride() const { return pawn_push(us_); }

  void find_checks_and_pins() {
    const Cell king = king_.cell();
    const auto theirs = [this](Kind kind) { return position_.cells_with(them(), kind); };
    Bitboard checkers = (kPawnAttacks[index_of(us_)][king] & theirs(Kind::kPawn)) |
                        (kKnightAttacks[king] & theirs(Kind::kKnight));
    for (Bitboard sliders = position_.sliders_aimed_at(king_, them()); sliders != 0;) {
      const Cell cell = pop_lsb(sliders);
      const Bitboard in_the_way = between(king, cell) & position_.occupied();
      if (in_the_way == 0) checkers |= bit(cell);
      if (!more_than_one(in_the_way)) suspect_ |= in_the_way;
    }
    in_check_ = checkers != 0;
    if (!in_check_) return;
    check_mask_ = checkers | between(king, lsb(checkers));
    suspect_ = kGrid;
  }

  [[nodiscard]] bool keeps_king_safe(Move move) const {
    return !position_.after(move).can_capture_king();
  }

  /// A superset of the cells that a piece in a `suspect_` cell can legally move to.
  [[nodiscard]] Bitboard candidate_targets(Square from) const {
    if (in_check_ || !position_.alone_in_cell(from)) return check_mask_;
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
      Bitboard cells = position_.pieces(us_, layer) & ~position_.pawns(us_)[layer];
      if (layer == king_.layer()) cells &= ~bit(king_.cell());
      while (cells != 0) {
        const Square from(pop_lsb(cells), layer);
        const Bitboard targets = attacks_of(position_.at(from), from.cell(), position_.occupied());
        if (has(suspect_, from.cell())) {
          try_piece_moves(from, targets & candidate_targets(from) & sink_.target_mask());
        } else {
          sink_.add(from, targets, open_);
        }
      }
    }
  }

  void try_piece_moves(Square from, Bitboard targets) {
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Bitboard cells = targets & open_[layer]; cells != 0;) {
        const Move move{from, {pop_lsb(cells), layer}};
        if (keeps_king_safe(move)) sink_.add(move);
      }
    }
  }

  void add_king_moves() {
    Bitboard targets = kKingAttacks[king_.cell()] & cells_of(open_) & sink_.target_mask();
    if (targets == 0) return;
    const Bitboard vacated = position_.alone_in_cell(king_) ? bit(king_.cell()) : 0;
    const Bitboard occupied = position_.occupied() & ~vacated;
    for (Bitboard cells = targets; cells != 0;) {
      const Cell cell = pop_lsb(cells);
      if (position_.attackers({cell, 0}, them(), occupied) != 0) targets &= ~bit(cell);
    }
    SquareSet allowed = open_;
    for (Bitboard pawns = position_.queen_pawns(them()); pawns != 0;) {
      allowed[kLayerOfN] &= ~queen_attacks(pop_lsb(pawns), occupied);
    }
    sink_.add(king_, targets, allowed);
  }

  void add_pawns() {
    // A step from these ranks may promote.
    Bitboard special =
        us_ == Colour::kWhite ? rank_mask(7) | rank_mask(8) : rank_mask(2) | rank_mask(1);
    special |= suspect_;
    if (const auto victim = position_.double_step_pawn()) {
      special |= kPawnAttacks[index_of(them())][victim->cell() + stride()];
    }
    for (int layer = 0; layer < kLayers; ++layer) {
      const Bitboard pawns = position_.pawns(us_)[layer];
      if (pawns == 0) continue;
      Bitboard one_by_one = moves_as_queen(layer) ? pawns : pawns & special;
      add_pawn_steps(pawns & ~one_by_one, layer);
      while (one_by_one != 0) add_pawn_moves({pop_lsb(one_by_one), layer});
    }
  }

  [[nodiscard]] bool moves_as_queen(int layer) const {
    return position_.variant().queen_pawns && layer == kLayerOfN;
  }

  [[nodiscard]] Bitboard double_steps(Bitboard pawns, int layer) const {
    const Bitboard passed = shift(pawns & position_.fresh_pawns(layer), stride());
    return shift(passed & ~position_.occupied(), stride());
  }

  void add_pawn_steps(Bitboard pawns, int layer) {
    sink_.add({layer, stride(), shift(pawns, stride())}, empty_);
    sink_.add({layer, 2 * stride(), double_steps(pawns, layer), Move::Type::kDoubleStep}, empty_);
    const SquareSet& enemies = position_.pieces(them());
    if ((pawn_attacks(us_, pawns) & cells_of(enemies)) == 0) return;
    sink_.add({layer, stride() - 1, pawn_attacks(us_, pawns, -1)}, enemies);
    sink_.add({layer, stride() + 1, pawn_attacks(us_, pawns, 1)}, enemies);
  }

  void add_pawn_moves(Square from) {
    const Bitboard ahead = bit(from.cell() + stride());
    const Bitboard two_ahead = double_steps(bit(from.cell()), from.layer());
    const Bitboard diagonals = kPawnAttacks[index_of(us_)][from.cell()];
    const Bitboard as_queen =
        moves_as_queen(from.layer()) ? queen_attacks(from.cell(), position_.occupied()) : 0;
    const bool may_help = ((ahead | two_ahead | diagonals | as_queen) & check_mask_) != 0;
    if (!may_help && !position_.double_step_pawn()) return;
    for (int layer = 0; layer < kLayers; ++layer) {
      Bitboard targets = (ahead & empty_[layer]) | (diagonals & position_.pieces(them(), layer));
      if (layer == kLayerOfN) targets |= as_queen & open_[layer];
      // Where en passant is possible, a move to that square is that capture.
      targets &= ~add_en_passant(from, diagonals, layer) & check_mask_;
      while (targets != 0) add_pawn_move({from, {pop_lsb(targets), layer}});
      if ((two_ahead & empty_[layer] & check_mask_) != 0) {
        add_pawn_move({from, {lsb(two_ahead), layer}, Move::Type::kDoubleStep});
      }
    }
  }

  void add_pawn_move(Move move) {
    if (has(suspect_, move.from.cell()) && !keeps_king_safe(move)) return;
    if (move.to.rank() == position_.last_rank(us_, move.to.file())) {
      add_promotions(move);
    } else {
      sink_.add(move);
    }
  }

  /// Returns the cell that the pawn captures into, or 0 if it cannot.
  Bitboard add_en_passant(Square from, Bitboard diagonals, int layer) {
    const auto victim = position_.double_step_pawn();
    if (!victim) return 0;
    const Cell passed = victim->cell() + stride();
    const Move move{from, {passed, layer}, Move::Type::kEnPassant};
    if (!has(diagonals & empty_[layer], passed) || !keeps_king_safe(move)) return 0;
    sink_.add(move);
    return bit(passed);
  }

  /// The rook fills the cell that the king leaves, and leaves a corner, so no line opens.
  void add_castlings() {
    if (in_check_ || position_.move_number() < 2) return;
    for (const bool kingside : {true, false}) {
      const int index = castling_of(us_, kingside);
      const Move move = kCastlings[index].move();
      if (position_.has_right(index) && (kingside || !position_.at(move.to)) &&
          position_.attackers(move.to, them(), position_.occupied()) == 0) {
        sink_.add(move);
      }
    }
  }

  void add_board_moves(AttackBoard board) {
    if (!position_.controls(us_, board)) return;
    const Bitboard aboard = position_.pieces_on(board.pin);
    const Piece passenger = aboard != 0 ? position_.at({lsb(aboard), board.pin}) : Piece();

    const BoardTargets& targets = kBoardTargets[index_of(board.pin)];
    PinSet pins = (passenger ? targets.loaded[index_of(us_)] : targets.empty) & ~position_.pins();
    if (passenger && position_.variant().rotation) pins |= bit(board.pin);

    const bool suspect = in_check_ || (aboard & suspect_) != 0 || passenger.is(us_, Kind::kKing);
    if (!suspect && !passenger.is(us_, Kind::kPawn) && !covers_pawn(board.pin)) {
      return sink_.add(board.pin, pins);
    }
    // An empty board cannot answer a check.
    if (in_check_ && !passenger) return;
    while (pins != 0) {
      const Move move = Move::of_board(board.pin, pop_pin(pins));
      if ((suspect || covers_pawn(board.pin)) && !keeps_king_safe(move)) continue;
      if (position_.effect_of(move).promoted) {
        add_promotions(move);
      } else {
        sink_.add(move);
      }
    }
  }

  /// Whether a pawn of either colour stands on its last rank once the board leaves.
  [[nodiscard]] bool covers_pawn(Pin pin) const {
    const Bitboard on_last_boards = (position_.pawns(Colour::kWhite)[0] & rank_mask(8)) |
                                    (position_.pawns(Colour::kBlack)[0] & rank_mask(1));
    return (on_last_boards & extent_of(pin).cells) != 0;
  }

  const Position& position_;
  Sink sink_;
  Colour us_;
  Square king_;
  /// The squares that are empty or hold an enemy.
  SquareSet open_;
  SquareSet empty_;
  bool in_check_ = false;
  /// In check, the cells where a piece could capture or block the checker. Otherwise all cells.
  Bitboard check_mask_ = kGrid;
  /// The cells whose pieces may be pinned, or all cells in check. Their moves are tested.
  Bitboard suspect_ = 0;
};

}  // namespace parlor::trid
