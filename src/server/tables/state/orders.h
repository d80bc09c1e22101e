#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "server/tables/state/applying.h"

namespace parlor {

/// The orders that the seats of one table have given. Each seat's are its secret.
class Orders {
 public:
  explicit Orders(const Rules& rules) : rules_(&rules) {}

  /// Whether it is the name of a standing or a particular order, with `_on` or `_off`.
  [[nodiscard]] bool knows(std::string_view command) const;
  /// Switches an order that `knows` accepts, and returns false if that changes nothing. Here and in
  /// `show`, `game` is null before the start, when no particular order is possible.
  Result<bool> set_order(Seat seat, std::string_view command, const Game* game);
  /// Ends the orders that last for one hand.
  void end_round();
  /// Called when a player leaves the seat.
  void clear(Seat seat) { given_.at(seat) = {}; }
  /// Permutes the orders of the first `seats` seats as the same `random` permutes their players.
  void shuffle(std::size_t seats, Random random);

  [[nodiscard]] const OrderSet& of(Seat seat) const { return given_.at(seat); }
  void show(View& view, const Game* game) const;

 private:
  [[nodiscard]] std::vector<ParticularOrder> possible(Seat seat, const Game* game) const;

  const Rules* rules_;
  std::array<OrderSet, kMaxSeats> given_;
};

Result<bool> handle(Applying& applying, const entry::Order& kind);

}  // namespace parlor
