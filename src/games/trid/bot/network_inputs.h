#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "games/trid/bot/score.h"
#include "games/trid/bot/terms.h"
#include "games/trid/encoding/squares.h"
#include "games/trid/rules/attacks.h"
#include "games/trid/rules/position.h"
#include "nn/inputs.h"

namespace parlor::trid {

/// The number of king moves from one cell to the other.
constexpr int distance(Cell a, Cell b) {
  const int files = file_of(a) - file_of(b);
  const int ranks = rank_of(a) - rank_of(b);
  return std::max({files, -files, ranks, -ranks});
}

/// Each side has an input for each kind of piece on each square, for its board on each pin, and for
/// each term. The side to move comes first.
inline constexpr int kPieceInputs = kKinds * static_cast<int>(kNumberedSquares.size());
inline constexpr int kBoardInputs = static_cast<int>(kPins.size());
inline constexpr int kSideInputs = kPieceInputs + kBoardInputs + kTermStarts.back();
inline constexpr int kInputCount = 2 * kSideInputs;

/// Each of 32 pieces adds at most five inputs, and each side fewer than 100 others.
using NetworkInputs = nn::SparseInputs<400>;

/// As `kSquareNumbers`, and then the same with the files reversed.
inline constexpr auto kSquareNumbersByWing = [] {
  std::array numbers = {kSquareNumbers, kSquareNumbers};
  for (const Square square : kNumberedSquares) {
    const Square mirror(cell_at(kFiles - 1 - square.file(), square.rank()), square.layer());
    for (const int colour : {0, 1})
      numbers[1][colour][square.index()] = kSquareNumbers[colour][mirror.index()];
  }
  return numbers;
}();

/// Lists a position's inputs. The player to move sees the board from their own end, and with their
/// king on the queen's wing, so that four mirror images share their weights.
class InputEncoder {
 public:
  InputEncoder(const Position& position, NetworkInputs& inputs)
      : position_(position),
        inputs_(inputs),
        reverses_files_(position.king(position.to_move()).file() >= kFiles / 2),
        numbers_(kSquareNumbersByWing[reverses_files_ ? 1 : 0][index_of(position.to_move())]) {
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

  /// Returns the lead in material of the player to move.
  Score run() {
    count_side(Colour::kWhite);
    count_side(Colour::kBlack);
    // These need all the attacks of both sides.
    count_king_and_threats(Colour::kWhite);
    count_king_and_threats(Colour::kBlack);
    return forward(position_.to_move()) * (sides_[0].material - sides_[1].material);
  }

 private:
  struct Side {
    Cell king = 0;
    Score material = 0;
    Bitboard pieces = 0;
    Bitboard pawns = 0;
    /// The attacks by kind, and their union. Neither includes the king's.
    std::array<Bitboard, kKinds - 1> attacks{};
    Bitboard all_attacks = 0;
  };

  void turn_to(Colour colour) {
    us_ = colour;
    first_input_ = colour == position_.to_move() ? 0 : kSideInputs;
  }

  void count_side(Colour colour) {
    turn_to(colour);
    count_pieces();
    count_pawns();
    count_boards();
  }

  void count_king_and_threats(Colour colour) {
    turn_to(colour);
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
    const int first = kPieceInputs + kBoardInputs + kTermStarts[static_cast<std::size_t>(term)];
    inputs_.add(first_input_ + first + column, static_cast<float>(count));
  }
  void add_each(Term term, int column, Bitboard cells) { add(term, column, std::popcount(cells)); }
  void add_if(Term term, int column, bool applies) { add(term, column, applies ? 1 : 0); }

  void count_square(Square square, Kind kind) {
    constexpr std::array<Score, kKinds> kValues = {100, 340, 350, 510, 930, 0};
    ours().material += kValues[index_of(kind)];
    inputs_.add(
        first_input_ + (index_of(kind) * kNumberedSquares.size()) + numbers_[square.index()], 1);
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
        const int mobility = std::popcount(attacks & safe);
        add(Term::kMobility, kind - 1, mobility - 4);
        add(Term::kCramped, kind - 1, std::max(3 - mobility, 0));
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
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Bitboard cells = squares[layer]; cells != 0;)
        count_square({pop_lsb(cells), layer}, Kind::kPawn);
    }
    add_each(Term::kPawnShape, 0, pawns & ours().attacks[index_of(Kind::kPawn)]);
    add_each(Term::kPawnShape, 1, pawns & side_neighbours(pawns));
    add_each(Term::kPawnShape, 2, pawns & ~side_neighbours(file_fill(pawns)));
    add(Term::kPawnShape, 3, count - std::popcount(pawns & ~front_span(us_, pawns)));
    add_each(Term::kPawnShape, 4, shift(pawns, pawn_push(us_)) & ~with_empty_square_);

    // A pawn ahead on the same file can often be passed on another level.
    const Bitboard watched = side_neighbours(front_span(opponent(us_), theirs().pawns));
    const Bitboard hindered = front_span(opponent(us_), theirs().pieces);
    for (Bitboard cells = pawns & ~kEdges & ~watched; cells != 0;) {
      const Cell cell = pop_lsb(cells);
      const int steps =
          std::min(forward(us_) * (position_.last_rank(us_, file_of(cell)) - rank_of(cell)), 6);
      // An uncovered pawn stands on its last rank until the choice is made.
      const int column = std::max(steps - 1, 0);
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

  void count_pin(Pin pin) {
    const int number = position_.to_move() == Colour::kWhite ? number_of(pin) : 7 - number_of(pin);
    const Pin seen = pin_at(on_kings_wing(pin) != reverses_files_, number);
    inputs_.add(first_input_ + kPieceInputs + index_of(seen) - kMainBoards, 1);
  }

  void count_boards() {
    for (const AttackBoard board : position_.boards()) {
      if (board.owner == us_) count_pin(board.pin);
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
    add_if(Term::kRotation, 0, position_.variant().rotation);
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
      const Bitboard reached = checks[i] & theirs().attacks[i + 1];
      add_if(Term::kSafeCheck, i, (reached & unguarded) != 0);
      add_if(Term::kAnyCheck, i, (reached & (with_empty_square_ | ours().pieces)) != 0);
    }
    add(Term::kCastling, 0,
        static_cast<int>(position_.has_right(castling_of(us_, true))) +
            static_cast<int>(position_.has_right(castling_of(us_, false))));
  }

  void count_threats() {
    const auto& by = ours().attacks;
    const Bitboard attacked = ours().all_attacks | kKingAttacks[ours().king];
    const Bitboard guarded = theirs().all_attacks | kKingAttacks[theirs().king];
    const Bitboard by_minor = by[0] | by[1] | by[2];
    const std::array<Bitboard, kKinds - 1> by_lesser = {0, by[0], by[0], by_minor,
                                                        by_minor | by[3]};
    for (int kind = 0; kind < kKinds - 1; ++kind) {
      const Bitboard enemies = position_.cells_with(opponent(us_), static_cast<Kind>(kind));
      if (kind > 0) add_each(Term::kLesserThreat, kind, enemies & by_lesser[kind]);
      add_each(Term::kHanging, kind, enemies & attacked & ~guarded);
      add_each(Term::kGuarded, kind, enemies & attacked & guarded);
    }
    add_each(Term::kLoose, 0, ours().pieces & ~ours().pawns & ~attacked);
  }

  const Position& position_;
  NetworkInputs& inputs_;
  bool reverses_files_;
  const std::array<std::uint8_t, Square::kCount>& numbers_;
  std::array<Side, 2> sides_{};
  /// The cells that have an empty square.
  Bitboard with_empty_square_ = 0;
  Colour us_ = Colour::kWhite;
  int first_input_ = 0;
};

}  // namespace parlor::trid
