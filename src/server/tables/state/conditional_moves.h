#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "server/tables/state/applying.h"

namespace parlor {

/// The actions of both seats, from the opponent's next one to an answer of the seat's own.
using Variation = std::vector<std::string>;

/// The answers that the seats have prepared to moves that have not been made. No view has them, so
/// they stay secret after the game too.
class ConditionalMoves {
 public:
  /// Returns false if that changes nothing.
  bool set(Seat seat, std::vector<Variation> variations);
  /// Keeps what follows this action in each variation, and drops those that expected another.
  void follow(std::string_view action);

  [[nodiscard]] std::vector<Variation> of(Seat seat) const;
  /// For a seat that is to act.
  [[nodiscard]] std::optional<std::string> next_action(Seat seat) const;

 private:
  /// By seat. It is empty at most tables.
  std::vector<std::vector<Variation>> variations_;
};

/// Only a game of two without chance can be planned move by move.
[[nodiscard]] bool has_conditional_moves(const Rules& rules);

Result<entry::Conditional> conditional_entry(const std::vector<Variation>& variations,
                                             std::int64_t after_move);

Result<bool> handle(Applying& applying, entry::Conditional& kind);

}  // namespace parlor
