#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "games/trid/rules/legal_moves.h"

namespace parlor::trid {

/// The history heuristic: which quiet moves have caused cutoffs in this search.
class History {
 public:
  static constexpr int kMaxScore = 8192;

  /// Its magnitude is at most twice `kMaxScore`.
  [[nodiscard]] int score(const Position& position, Move move) const;
  /// Rewards `cutoff_move`, and penalises the moves that `failed` before it.
  void update(const Position& position, Move cutoff_move, std::span<const Move> failed, int depth);

 private:
  void adjust(const Position& position, Move move, int change);

  /// By colour, what moves (a kind of piece, or a board) and target.
  std::array<std::array<std::array<std::int16_t, Square::kCount>, kKinds + 1>, 2> by_mover_{};
  /// By colour and both cells, since a move to one level is often as good as to another.
  std::array<std::array<std::array<std::int16_t, kCells>, kCells>, 2> by_cells_{};
};

struct OrderingHints {
  Move tt_move;
  std::array<Move, 2> killers{};
};

/// Yields moves, the most promising first: the transposition table's move, sound captures and
/// promotions, the killers, the quiet moves by their history, and the captures that lose material.
class MovePicker {
 public:
  enum class Scope : std::uint8_t { kAll, kTactical };

  MovePicker(const Position& position, Scope scope, const OrderingHints& hints,
             const History& history);

  [[nodiscard]] bool empty() const { return moves_.empty(); }
  std::optional<Move> next();
  /// Whether the move that `next` returned last captures or promotes at a loss.
  [[nodiscard]] bool loses() const { return scores_[next_ - 1] < -kTier / 2; }
  /// Late move pruning: `next` will return no more quiet moves, other than the hinted ones.
  void drop_quiet_moves();

 private:
  static constexpr int kTier = 1 << 20;

  MoveList moves_;
  std::array<int, MoveList::static_capacity> scores_;
  std::size_t next_ = 0;
};

}  // namespace parlor::trid
