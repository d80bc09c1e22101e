#include "club/sitting/orders.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr Property kOrders{"orders"};

}  // namespace

std::vector<std::string> Orders::command_names() const {
  std::vector<std::string> names;
  for (const StandingOrder& order : kinds_) {
    for (const char* setting : {"_on", "_off"}) names.push_back(std::string(order.name) + setting);
  }
  return names;
}

bool Orders::obey(Seat seat, std::string_view command) {
  const auto order =
      std::ranges::find(kinds_, command.substr(0, command.rfind('_')), &StandingOrder::name);
  const OrderSet before = given_.at(seat);
  return given_.at(seat).set(order - kinds_.begin(), command.ends_with("_on")) != before;
}

void Orders::lapse() {
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    for (OrderSet& orders : given_) orders[i] = orders[i] && !kinds_[i].lapses;
  }
}

void Orders::show(View& view) const {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
      if (!given_.at(seat)[i]) continue;
      view.secret.at(seat).add({&kPlayerClass, static_cast<int>(seat)}, kOrders,
                               std::string(kinds_[i].name));
    }
  }
}

}  // namespace parlor
