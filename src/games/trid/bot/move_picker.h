#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/trid/bot/history.h"

namespace parlor::trid {

struct OrderingHints {
  Move tt_move;
  std::array<Move, 2> killers{};
  History::Context context{};
};

/// Yields moves, the most promising first: the transposition table's move, sound captures and
/// promotions, the killers, the quiet moves by their history, and the captures that lose material.
class MovePicker {
 public:
  enum class Scope : std::uint8_t { kAll, kTactical };

  /// Must not outlive `position` or `history`.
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

  void score_moves();

  const Position& position_;
  const History& history_;
  OrderingHints hints_;
  MoveList moves_;
  std::array<int, MoveList::static_capacity> scores_;
  std::size_t next_ = 0;
  bool is_scored_ = false;
  bool has_quiet_moves_ = true;
};

}  // namespace parlor::trid
