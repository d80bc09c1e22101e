#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "games/trid/bot/score.h"
#include "games/trid/rules/legal_moves.h"

/// What one search has learnt about moves and positions.
namespace parlor::trid {

/// A kind of piece, or `kKinds` for a board.
inline int mover_index(const Position& position, Move move) {
  return move.type == Move::Type::kBoard ? kKinds : index_of(position.at(move.from).kind());
}

/// The history heuristic: which moves have caused cutoffs.
class History {
 public:
  static constexpr int kMaxScore = 8192;
  /// By what moves and its target cell, the scores of the moves that follow one earlier move.
  using Continuation = std::array<std::array<std::int16_t, kCells>, kKinds + 1>;
  /// Those of the last two plies.
  using Context = std::array<Continuation*, 2>;

  /// `plies` is 0 for the replies to the move, and 1 for its player's next moves.
  Continuation* continuation_of(const Position& position, Move move, int plies);
  /// For the root, and after a null move.
  Continuation* no_continuation() { return &none_; }

  /// Its magnitude is at most four times `kMaxScore`.
  [[nodiscard]] int quiet_score(const Position& position, Move move, const Context& context) const {
    const int colour = index_of(position.to_move());
    const int mover = mover_index(position, move);
    return by_mover_[colour][mover][move.to.index()] +
           by_cells_[colour][move.from.cell()][move.to.cell()] +
           (*context[0])[mover][move.to.cell()] + (*context[1])[mover][move.to.cell()];
  }
  [[nodiscard]] int capture_score(const Position& position, Move move) const {
    return captures_[mover_index(position, move)][move.to.cell()][victim_index(position, move)];
  }
  void adjust(const Position& position, Move move, const Context& context, int change);

 private:
  static int victim_index(const Position& position, Move move) {
    return position.at(move.to).index() % 16;
  }

  /// By colour, what moves and target.
  std::array<std::array<std::array<std::int16_t, Square::kCount>, kKinds + 1>, 2> by_mover_{};
  /// By colour and both cells, since a move to one level is often as good as to another.
  std::array<std::array<std::array<std::int16_t, kCells>, kCells>, 2> by_cells_{};
  std::array<std::array<std::array<std::int16_t, 16>, kCells>, kKinds + 1> captures_{};
  /// They are made when they are first needed, since a short search uses few.
  std::array<std::unique_ptr<Continuation>, std::size_t{4} * (kKinds + 1) * kCells> continuations_;
  Continuation none_{};
};

/// Correction history: by how much searches have differed from the static evaluation, in positions
/// with the same pawns, or the same pieces of one colour.
class Corrections {
 public:
  [[nodiscard]] Score of(const Position& position) const;
  /// `error` is the search's score less the corrected evaluation.
  void update(const Position& position, Score error, int depth);

 private:
  static constexpr int kBits = 13;
  [[nodiscard]] static std::array<std::size_t, 3> slots_of(const Position& position);

  std::array<std::int16_t, 1 << kBits> errors_{};
};

}  // namespace parlor::trid
