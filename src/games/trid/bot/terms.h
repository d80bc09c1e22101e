#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "games/trid/rules/attacks.h"
#include "games/trid/bot/weights.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

/// From 0 in a corner of the grid to 6 in its middle.
constexpr int centrality(Cell cell) {
  return std::min(file_of(cell), kFiles - 1 - file_of(cell)) +
         std::min(rank_of(cell), kRanks - 1 - rank_of(cell));
}

/// In king's steps.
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
      with_room_ |= position.squares(layer) & ~position.men(layer);
    }
    for (const Colour colour : kColours) {
      Army& army = armies_[index_of(colour)];
      army.king = position.king(colour).cell();
      army.men = cells_of(position.men(colour));
      army.pawns = position.cells_with(colour, Kind::kPawn);
      army.attacks[index_of(Kind::kPawn)] = army.all_attacks = pawn_attacks(colour, army.pawns);
    }
  }

  void run() {
    count_army(Colour::kWhite);
    count_army(Colour::kBlack);
    // These need all the attacks of both armies.
    count_dangers(Colour::kWhite);
    count_dangers(Colour::kBlack);
  }

 private:
  struct Army {
    Cell king = 0;
    Cells men = 0;
    Cells pawns = 0;
    /// By kind, and then together, without the king's.
    std::array<Cells, kKinds - 1> attacks{};
    Cells all_attacks = 0;
  };

  void count_army(Colour colour) {
    us_ = colour;
    count_pieces();
    count_pawns();
    count_boards();
  }

  void count_dangers(Colour colour) {
    us_ = colour;
    count_king();
    count_threats();
  }

  Army& ours() { return armies_[index_of(us_)]; }
  Army& theirs() { return armies_[index_of(opponent(us_))]; }
  [[nodiscard]] int advance(Cell cell) const {
    return us_ == Colour::kWhite ? rank_of(cell) : kRanks - 1 - rank_of(cell);
  }
  /// The cells that a move of ours could end in.
  Cells open() { return with_room_ | theirs().men; }

  void add(Term term, int column, int count = 1) {
    tally_(kTermStarts[static_cast<std::size_t>(term)] + column, forward(us_) * count);
  }
  void add_each(Term term, int column, Cells cells) { add(term, column, std::popcount(cells)); }
  void add_if(Term term, int column, bool applies) { add(term, column, applies ? 1 : 0); }

  void count_place(Square square, Kind kind) {
    add(Term::kCentre, index_of(kind) - 1, centrality(square.cell()) - 3);
    add(Term::kAdvance, index_of(kind) - 1, advance(square.cell()) - 3);
    add_if(Term::kAboard, index_of(kind), square.layer() > kLayerOfN);
    add_if(Term::kOnN, index_of(kind), square.layer() == kLayerOfN);
  }

  void count_pieces() {
    const Cells safe = open() & ~theirs().attacks[index_of(Kind::kPawn)];
    const Cells by_their_king = kKingAttacks[theirs().king] | bit(theirs().king);
    int attackers = 0;
    for (int layer = 0; layer < kLayers; ++layer) {
      for (Cells cells = position_.men(us_, layer) & ~position_.pawns(us_)[layer]; cells != 0;) {
        const Square square(take_lowest(cells), layer);
        const Man man = position_.at(square);
        count_place(square, man.kind());
        if (man.kind() == Kind::kKing) continue;
        const int kind = index_of(man.kind());
        const Cells attacks = attacks_of(man, square.cell(), position_.blocked());
        ours().attacks[kind] |= attacks;
        ours().all_attacks |= attacks;
        add(Term::kMaterial, kind);
        add(Term::kMobility, kind - 1, std::popcount(attacks & safe) - 4);
        add_each(Term::kKingAttack, kind - 1, attacks & by_their_king);
        attackers += (attacks & by_their_king) != 0 ? 1 : 0;
      }
    }
    add(Term::kKingAttack, 4, attackers * attackers);
    add_if(Term::kPair, 0, several(position_.cells_with(us_, Kind::kBishop)));
    add_each(Term::kOpenFile, 0, position_.cells_with(us_, Kind::kRook) & ~files_of(ours().pawns));
  }

  /// The cells that lie before `cells` on their files, as `colour` goes.
  static Cells before(Colour colour, Cells cells) {
    if (colour == Colour::kWhite) {
      for (const int ranks : {1, 2, 4, 8}) cells |= cells << (ranks * kFiles);
      return (cells << kFiles) & kGrid;
    }
    for (const int ranks : {1, 2, 4, 8}) cells |= cells >> (ranks * kFiles);
    return cells >> kFiles;
  }

  static Cells files_of(Cells cells) {
    return ((cells | before(Colour::kBlack, cells)) & cells_of_rank(0)) * kFileZ;
  }

  static Cells beside(Cells cells) {
    return ((cells & ~cells_of_file(0)) >> 1) | ((cells & ~cells_of_file(kFiles - 1)) << 1);
  }

  void count_pawns() {
    constexpr Cells kEdges = cells_of_file(0) | cells_of_file(kFiles - 1);
    const Squares& squares = position_.pawns(us_);
    const Cells pawns = ours().pawns;
    const int count = count_in(squares, kGrid);
    add(Term::kMaterial, 0, count);
    add(Term::kAboard, 0, std::popcount(squares[2]) + std::popcount(squares[3]));
    add_each(Term::kOnN, 0, squares[kLayerOfN]);
    add_each(Term::kPawnFile, 0, pawns & kEdges);
    add_each(Term::kPawnFile, 1, pawns & (cells_of_file(2) | cells_of_file(3)));
    add_each(Term::kPawnShape, 0, pawns & ours().attacks[index_of(Kind::kPawn)]);
    add_each(Term::kPawnShape, 1, pawns & beside(pawns));
    add_each(Term::kPawnShape, 2, pawns & ~beside(files_of(pawns)));
    add(Term::kPawnShape, 3, count - std::popcount(pawns & ~before(us_, pawns)));
    add_each(Term::kPawnShape, 4, shifted(pawns, forward(us_) * kFiles) & ~with_room_);

    // A pawn ahead on the same file can often be passed on another level.
    const Cells watched = beside(before(opponent(us_), theirs().pawns));
    const Cells hindered = before(opponent(us_), theirs().men);
    for (Cells cells = pawns & ~kEdges; cells != 0;) {
      const Cell cell = take_lowest(cells);
      const int steps =
          std::min(forward(us_) * (position_.last_rank(us_, file_of(cell)) - rank_of(cell)), 6);
      // An uncovered pawn stands on its last rank until the choice is made.
      const int column = std::max(steps - 1, 0);
      add(Term::kPawnSteps, column);
      if (has(watched, cell)) continue;
      add(Term::kPassedSteps, column);
      if (column < 3 && !has(hindered, cell)) add(Term::kFreePath, column);
      add(Term::kEscort, 0, (6 - steps) * (distance(cell, ours().king) - 3));
      add(Term::kEscort, 1, (6 - steps) * (distance(cell, theirs().king) - 3));
    }
    if (position_.variant().queen_pawns) count_queen_pawns(count);
  }

  void count_queen_pawns(int all_pawns) {
    add(Term::kQueenPawn, 0, all_pawns);
    for (Cells cells = position_.queen_pawns(us_); cells != 0;) {
      const Cells attacks = queen_attacks(take_lowest(cells), position_.blocked());
      add(Term::kQueenPawn, 1);
      add_each(Term::kQueenPawn, 2, attacks & position_.squares(kLayerOfN));
    }
  }

  void count_boards() {
    for (const AttackBoard board : position_.boards()) {
      const Cells aboard = position_.men_on(board.pin);
      const bool with_king = position_.king(us_).level() == board.pin;
      if (several(aboard)) {
        add_if(Term::kBoard, 4, with_king);
        continue;
      }
      const Man passenger = aboard != 0 ? position_.at({lowest(aboard), board.pin}) : Man();
      if ((passenger ? passenger.colour() : board.owner) != us_) continue;
      const Cell corner = extent_of(board.pin).corner;
      const int rear = std::min(advance(corner), advance(corner + kFiles));
      add(Term::kBoard, 0);
      add(Term::kBoard, 1, rear);
      add_if(Term::kBoard, 2, board.owner != us_);
      add_if(Term::kBoard, 3, with_king);
      if (passenger.is(us_, Kind::kPawn)) count_ride(board.pin, advance(lowest(aboard)) > rear);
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
    const Cells around = kKingAttacks[king];
    const Cells straight = rook_attacks(king, position_.blocked());
    const Cells diagonal = bishop_attacks(king, position_.blocked());
    add_each(Term::kKingCover, 0, around & ours().pawns);
    add_each(Term::kKingCover, 1, (straight | diagonal) & with_room_);
    add_each(Term::kKingCover, 2,
             around & (with_room_ | ours().men) & theirs().all_attacks & ~ours().all_attacks);
    const int flights =
        std::popcount(around & open() & ~theirs().all_attacks & ~kKingAttacks[theirs().king]);
    add_if(Term::kFlights, std::min(flights, 2), flights < 3);

    const Cells unguarded = (with_room_ | ours().men) & ~ours().all_attacks & ~around;
    const std::array checks = {kKnightAttacks[king], diagonal, straight, straight | diagonal};
    for (int i = 0; i < 4; ++i) {
      add(Term::kSafeCheck, i, (checks[i] & unguarded & theirs().attacks[i + 1]) != 0 ? -1 : 0);
    }
    for (const bool kings_side : {true, false}) {
      add_if(Term::kTurn, 1, position_.has_right(castling_of(us_, kings_side)));
    }
  }

  void count_threats() {
    const auto enemy = [this](Kind kind) { return position_.cells_with(opponent(us_), kind); };
    const auto attacked_by = [this](Kind kind) { return ours().attacks[index_of(kind)]; };
    const Cells majors = enemy(Kind::kRook) | enemy(Kind::kQueen);
    const Cells pieces = majors | enemy(Kind::kKnight) | enemy(Kind::kBishop);
    const Cells hanging = (ours().all_attacks | kKingAttacks[ours().king]) &
                          ~(theirs().all_attacks | kKingAttacks[theirs().king]);
    add_each(Term::kThreat, 0, pieces & attacked_by(Kind::kPawn));
    add_each(Term::kThreat, 1,
             (majors & (attacked_by(Kind::kKnight) | attacked_by(Kind::kBishop))) |
                 (enemy(Kind::kQueen) & attacked_by(Kind::kRook)));
    add_each(Term::kThreat, 2, pieces & hanging);
    add_each(Term::kThreat, 3, theirs().pawns & hanging);
    add_if(Term::kTurn, 0, position_.to_move() == us_);
  }

  const Position& position_;
  Tally& tally_;
  std::array<Army, 2> armies_{};
  /// The cells that have an empty square.
  Cells with_room_ = 0;
  Colour us_ = Colour::kWhite;
};

}  // namespace parlor::trid
