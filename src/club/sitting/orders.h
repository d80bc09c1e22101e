#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"

namespace parlor {

/// The standing orders that the seats of one table have given. Each seat's are its secret.
class Orders {
 public:
  explicit Orders(const Rules& rules) : kinds_(rules.standing_orders) {}

  /// Each order's name with `_on` and with `_off`.
  [[nodiscard]] std::vector<std::string> command_names() const;
  /// `command` is one of those. False if it changes nothing.
  bool obey(Seat seat, std::string_view command);
  /// Ends the orders that last for one hand.
  void lapse();

  [[nodiscard]] OrderSet of(Seat seat) const { return given_.at(seat); }
  void show(View& view) const;

 private:
  std::span<const StandingOrder> kinds_;
  std::array<OrderSet, kMaxSeats> given_;
};

}  // namespace parlor
