#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/seat.h"

namespace parlor {

/// A player's instruction to answer certain prompts for them.
struct StandingOrder {
  std::string_view name;
  std::string_view title;
  std::string_view description;
  /// Whether the order is cleared at the end of each round.
  bool lapses = false;
};

/// An order about something that the seat holds, such as to call one particular tile.
struct ParticularOrder {
  std::string name;
  /// How often the seat has done this in the round. The order applies to the next time only.
  int times_done = 0;
  bool operator==(const ParticularOrder&) const = default;
};

/// The orders that a kind of game has.
struct OrderTypes {
  std::vector<StandingOrder> standing;
  /// Whether a name has the form of a particular order.
  bool (*is_particular)(std::string_view name) = nullptr;
};

/// The orders that one seat has given.
struct OrderSet {
  /// Indexed like `OrderTypes::standing`.
  std::bitset<8> standing;
  /// Sorted with the oldest first. Each applies only while it is among the `possible_orders`.
  std::vector<ParticularOrder> particular;
  [[nodiscard]] bool none() const { return standing.none(); }
};

/// For a game whose `Rules` list orders.
class StandingOrders {
 public:
  virtual ~StandingOrders() = default;

  /// Returns the action for a seat that is to act, if its orders leave nothing to decide.
  [[nodiscard]] virtual std::optional<std::string> ordered_action(Seat seat,
                                                                  const OrderSet& orders) const = 0;
  /// Returns the particular orders that a seat could give now, whether or not it is to act. Only
  /// that seat may see them.
  [[nodiscard]] virtual std::vector<ParticularOrder> possible_orders(
      Seat seat, const OrderSet& orders) const = 0;
};

}  // namespace parlor
