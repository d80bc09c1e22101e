#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "games/trid/bot/weights.h"
#include "games/trid/rules/attacks.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// From 0 in a corner of the grid to 6 in its middle.
constexpr int centrality(Cell cell) {
  return std::min(file_of(cell), kFiles - 1 - file_of(cell)) +
         std::min(rank_of(cell), kRanks - 1 - rank_of(cell));
}

/// The number of king moves from one cell to the other.
constexpr int distance(Cell a, Cell b) {
  const int files = file_of(a) - file_of(b);
  const int ranks = rank_of(a) - rank_of(b);
  return std::max({files, -files, ranks, -ranks});
}

/// Counts the terms of the evaluation. `tally` is called with a weight's index and how often it
/// applies, which is negative for Black.
template <class Tally>
class TermCounter {
 public:
  TermCounter(const Position& position, Tally& tally) : position_(position), tally_(tally) {
    for (int layer = 0; layer < kLayers; ++layer) {
      with_empty_square_ |= position.squares(layer) & ~position.pieces(layer);
    }
    for (const Colour colour : kColours) {
      Side& side = sides_[index_of(colour)];
      side.king = position.king(colour).cell();
      side.pieces = cells_of(position.pieces(colour));
      side.pawns = position.cells_with(colour, Kind::kPawn);
      side.attacks[index_of(Kind::kPawn)] = side.all_attacks = pawn_attacks(colour, side.pawns);
    }
  }

  void run() {
    count_side(Colour::kWhite);
    count_side(Colour::kBlack);
    // These need all the attacks of both sides.
    count_king_and_threats(Colour::kWhite);
    count_king_and_threats(Colour::kBlack);
  }

 private:
  struct Side {
    Cell king = 0;
    Bitboard pieces = 0;
    Bitboard pawns = 0;
    /// The attacks by kind, and their union. Neither includes the king's.
    std::array<Bitboard, kKinds - 1> attacks{};
    Bitboard all_attacks = 0;
  };

  void count_side(Colour colour) {
    us_ = colour;
    count_pieces();
    count_pawns();
    count_boards();
  }

  void count_king_and_threats(Colour colour) {
    us_ = colour;
    count_king();
    count_threats();
  }

  Side& ours() { return sides_[index_of(us_)]; }
  Side& theirs() { return sides_[index_of(opponent(us_))]; }
  [[nodiscard]] int advance(Cell cell) const {
    return us_ == Colour::kWhite ? rank_of(cell) : kRanks - 1 - rank_of(cell);
  }
  /// The cells that a move of ours could end in.
  Bitboard open() { return with_empty_square_ | theirs().pieces; }

  void add(Term term, int column, int count = 1) {
    tally_(kTermStarts[static_cast<std::size_t>(term)] + column, forward(us_) * count);
  }
  void add_each(Term term, int column, Bitboard cells) { add(term, column, std::popcount(cells)); }
  void add_if(Term term, int column, bool applies) { add(term, column, applies ? 1 : 0); }

  void count_square(Square square, Kind kind) {
    add(Term::kCentre, index_of(kind) - 1, centrality(square.cell()) - 3);
    add(Term::kAdvance, index_of(kind) - 1, advance(square.cell()) - 3);
    add_if(Term::kAboard, index_of(kind), square.layer() > kLayerOfN);
    add_if(Term::kOnN, index_of(kind), square.layer() == kLayerOfN);
  }

  void count_pieces() {
    const Bitboard safe = open() & ~theirs().attacks[index_of(Kind::kPawn)];
    const Bitboard by_their_king = kKingAttacks[theirs().king] | bit(theirs().king);
    int attackers = 0;
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Bitboard cells = position_.pieces(us_, layer) & ~position_.pawns(us_)[layer];
           cells != 0;) {
        const Square square(pop_lsb(cells), layer);
        const Piece piece = position_.at(square);
        count_square(square, piece.kind());
        if (piece.kind() == Kind::kKing) continue;
        const int kind = index_of(piece.kind());
        const Bitboard attacks = attacks_of(piece, square.cell(), position_.occupied());
        ours().attacks[kind] |= attacks;
        ours().all_attacks |= attacks;
        add(Term::kMaterial, kind);
        add(Term::kMobility, kind - 1, std::popcount(attacks & safe) - 4);
        add_each(Term::kKingAttack, kind - 1, attacks & by_their_king);
        attackers += (attacks & by_their_king) != 0 ? 1 : 0;
      }
    }
    add(Term::kKingAttack, 4, attackers * attackers);
    add_if(Term::kBishopPair, 0, more_than_one(position_.cells_with(us_, Kind::kBishop)));
    add_each(Term::kOpenFile, 0, position_.cells_with(us_, Kind::kRook) & ~file_fill(ours().pawns));
  }

  /// The cells in front of `cells` on their files, from `colour`'s point of view.
  static Bitboard front_span(Colour colour, Bitboard cells) {
    if (colour == Colour::kWhite) {
      for (const int ranks : {1, 2, 4, 8}) cells |= cells << (ranks * kFiles);
      return (cells << kFiles) & kGrid;
    }
    for (const int ranks : {1, 2, 4, 8}) cells |= cells >> (ranks * kFiles);
    return cells >> kFiles;
  }

  static Bitboard file_fill(Bitboard cells) {
    return ((cells | front_span(Colour::kBlack, cells)) & rank_mask(0)) * kFileZ;
  }

  static Bitboard side_neighbours(Bitboard cells) {
    return ((cells & ~file_mask(0)) >> 1) | ((cells & ~file_mask(kFiles - 1)) << 1);
  }

  void count_pawns() {
    constexpr Bitboard kEdges = file_mask(0) | file_mask(kFiles - 1);
    const SquareSet& squares = position_.pawns(us_);
    const Bitboard pawns = ours().pawns;
    const int count = count_in(squares, kGrid);
    add(Term::kMaterial, 0, count);
    add(Term::kAboard, 0, std::popcount(squares[2]) + std::popcount(squares[3]));
    add_each(Term::kOnN, 0, squares[kLayerOfN]);
    add_each(Term::kPawnFile, 0, pawns & kEdges);
    add_each(Term::kPawnFile, 1, pawns & (file_mask(2) | file_mask(3)));
    add_each(Term::kPawnShape, 0, pawns & ours().attacks[index_of(Kind::kPawn)]);
    add_each(Term::kPawnShape, 1, pawns & side_neighbours(pawns));
    add_each(Term::kPawnShape, 2, pawns & ~side_neighbours(file_fill(pawns)));
    add(Term::kPawnShape, 3, count - std::popcount(pawns & ~front_span(us_, pawns)));
    add_each(Term::kPawnShape, 4, shift(pawns, pawn_push(us_)) & ~with_empty_square_);

    // A pawn ahead on the same file can often be passed on another level.
    const Bitboard watched = side_neighbours(front_span(opponent(us_), theirs().pawns));
    const Bitboard hindered = front_span(opponent(us_), theirs().pieces);
    for (Bitboard cells = pawns & ~kEdges; cells != 0;) {
      const Cell cell = pop_lsb(cells);
      const int steps =
          std::min(forward(us_) * (position_.last_rank(us_, file_of(cell)) - rank_of(cell)), 6);
      // An uncovered pawn stands on its last rank until the choice is made.
      const int column = std::max(steps - 1, 0);
      add(Term::kPawnSteps, column);
      if (has(watched, cell)) continue;
      add(Term::kPassedSteps, column);
      if (column < 3 && !has(hindered, cell)) add(Term::kFreePath, column);
      add(Term::kPasserKingDistance, 0, (6 - steps) * (distance(cell, ours().king) - 3));
      add(Term::kPasserKingDistance, 1, (6 - steps) * (distance(cell, theirs().king) - 3));
    }
    if (position_.variant().queen_pawns) count_queen_pawns(count);
  }

  void count_queen_pawns(int all_pawns) {
    add(Term::kQueenPawn, 0, all_pawns);
    for (Bitboard cells = position_.queen_pawns(us_); cells != 0;) {
      const Bitboard attacks = queen_attacks(pop_lsb(cells), position_.occupied());
      add(Term::kQueenPawn, 1);
      add_each(Term::kQueenPawn, 2, attacks & position_.squares(kLayerOfN));
    }
  }

  void count_boards() {
    for (const AttackBoard board : position_.boards()) {
      const Bitboard aboard = position_.pieces_on(board.pin);
      const bool with_king = position_.king(us_).level() == board.pin;
      if (more_than_one(aboard)) add_if(Term::kBoard, 4, with_king);
      if (!position_.controls(us_, board)) continue;
      const Piece passenger = aboard != 0 ? position_.at({lsb(aboard), board.pin}) : Piece();
      const Cell corner = extent_of(board.pin).corner;
      const int rear = std::min(advance(corner), advance(corner + kFiles));
      add(Term::kBoard, 0);
      add(Term::kBoard, 1, rear);
      add_if(Term::kBoard, 2, board.owner != us_);
      add_if(Term::kBoard, 3, with_king);
      if (passenger.is(us_, Kind::kPawn)) count_ride(board.pin, advance(lsb(aboard)) > rear);
    }
  }

  void count_ride(Pin pin, bool in_front) {
    const int far = us_ == Colour::kWhite ? 6 : 1;
    // A ride takes a board up to two numbers on.
    const int column = std::max((forward(us_) * (far - number_of(pin))) - 1, 0) / 2;
    add(in_front ? Term::kFrontRide : Term::kRearRide, column);
    add_if(Term::kOpenRide, column, !position_.has_board(pin_at(on_kings_wing(pin), far)));
  }

  void count_king() {
    const Cell king = ours().king;
    const Bitboard around = kKingAttacks[king];
    const Bitboard straight = rook_attacks(king, position_.occupied());
    const Bitboard diagonal = bishop_attacks(king, position_.occupied());
    add_each(Term::kKingShelter, 0, around & ours().pawns);
    add_each(Term::kKingShelter, 1, (straight | diagonal) & with_empty_square_);
    add_each(
        Term::kKingShelter, 2,
        around & (with_empty_square_ | ours().pieces) & theirs().all_attacks & ~ours().all_attacks);
    const int flights =
        std::popcount(around & open() & ~theirs().all_attacks & ~kKingAttacks[theirs().king]);
    add_if(Term::kFlightCells, std::min(flights, 2), flights < 3);

    const Bitboard unguarded = (with_empty_square_ | ours().pieces) & ~ours().all_attacks & ~around;
    const std::array checks = {kKnightAttacks[king], diagonal, straight, straight | diagonal};
    for (int i = 0; i < 4; ++i) {
      add(Term::kSafeCheck, i, (checks[i] & unguarded & theirs().attacks[i + 1]) != 0 ? -1 : 0);
    }
    for (const bool kingside : {true, false}) {
      add_if(Term::kTempo, 1, position_.has_right(castling_of(us_, kingside)));
    }
  }

  void count_threats() {
    const auto enemy = [this](Kind kind) { return position_.cells_with(opponent(us_), kind); };
    const auto attacked_by = [this](Kind kind) { return ours().attacks[index_of(kind)]; };
    const Bitboard majors = enemy(Kind::kRook) | enemy(Kind::kQueen);
    const Bitboard pieces = majors | enemy(Kind::kKnight) | enemy(Kind::kBishop);
    const Bitboard hanging = (ours().all_attacks | kKingAttacks[ours().king]) &
                             ~(theirs().all_attacks | kKingAttacks[theirs().king]);
    add_each(Term::kThreat, 0, pieces & attacked_by(Kind::kPawn));
    add_each(Term::kThreat, 1,
             (majors & (attacked_by(Kind::kKnight) | attacked_by(Kind::kBishop))) |
                 (enemy(Kind::kQueen) & attacked_by(Kind::kRook)));
    add_each(Term::kThreat, 2, pieces & hanging);
    add_each(Term::kThreat, 3, theirs().pawns & hanging);
    add_if(Term::kTempo, 0, position_.to_move() == us_);
  }

  const Position& position_;
  Tally& tally_;
  std::array<Side, 2> sides_{};
  /// The cells that have an empty square.
  Bitboard with_empty_square_ = 0;
  Colour us_ = Colour::kWhite;
};

}  // namespace parlor::trid
