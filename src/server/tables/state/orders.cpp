#include "server/tables/state/orders.h"

#include <algorithm>
#include <span>

#include "server/tables/state/table_state.h"

namespace parlor {
namespace {

constexpr Property kOrders{"orders"};
constexpr Property kPossibleOrders{"possibleOrders"};

std::string_view order_named_by(std::string_view command) {
  return command.substr(0, command.rfind('_'));
}

}  // namespace

bool Orders::knows(std::string_view command) const {
  if (!command.ends_with("_on") && !command.ends_with("_off")) return false;
  const std::string_view name = order_named_by(command);
  return std::ranges::count(rules_->orders.standing, name, &StandingOrder::name) > 0 ||
         (rules_->orders.is_particular != nullptr && rules_->orders.is_particular(name));
}

Result<bool> Orders::set_order(Seat seat, std::string_view command, const Game* game) {
  const std::string_view name = order_named_by(command);
  const bool on = command.ends_with("_on");
  OrderSet& given = given_.at(seat);
  const auto& kinds = rules_->orders.standing;
  if (const auto kind = std::ranges::find(kinds, name, &StandingOrder::name); kind != kinds.end()) {
    const auto before = given.standing;
    return given.standing.set(kind - kinds.begin(), on) != before;
  }

  const auto is_named = [name](const ParticularOrder& order) { return order.name == name; };
  if (!on) return std::erase_if(given.particular, is_named) > 0;
  const auto offered = possible(seat, game);
  const auto order = std::ranges::find_if(offered, is_named);
  if (order == offered.end()) {
    return refuse(Code::kNotNow, tr("{order} is not among your seat's possibleOrders now", name),
                  "impossible_order");
  }
  if (std::ranges::count(given.particular, *order) > 0) return false;
  std::erase_if(given.particular, is_named);
  given.particular.push_back(*order);
  return true;
}

void Orders::end_round() {
  for (OrderSet& given : given_) {
    given.particular.clear();
    for (std::size_t i = 0; i < rules_->orders.standing.size(); ++i) {
      if (rules_->orders.standing[i].lapses) given.standing.reset(i);
    }
  }
}

void Orders::shuffle(std::size_t seats, Random random) {
  auto taken = std::span(given_).first(seats);
  random.shuffle(taken);
}

std::vector<ParticularOrder> Orders::possible(Seat seat, const Game* game) const {
  if (game == nullptr || of(seat).none()) return {};
  return game->part<StandingOrders>()->possible_orders(seat, of(seat));
}

void Orders::show(View& view, const Game* game) const {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    Facts& facts = view.secret.at(seat);
    const Object player{&kPlayerClass, static_cast<int>(seat)};
    for (std::size_t i = 0; i < rules_->orders.standing.size(); ++i) {
      if (of(seat).standing[i])
        facts.add(player, kOrders, std::string(rules_->orders.standing[i].name));
    }
    // The orders in force follow from the game's state alone. If an entry ended them, its update
    // would depend on whether another seat was asked for a call.
    for (const ParticularOrder& order : possible(seat, game)) {
      facts.add(player, kPossibleOrders, order.name);
      if (std::ranges::count(of(seat).particular, order) > 0)
        facts.add(player, kOrders, order.name);
    }
  }
}

Result<bool> handle(Applying& applying, const entry::Order& kind) {
  TableState& table = applying.table;
  return table.over() ? false
                      : table.orders.set_order(applying.seat(), kind.command, table.dealt_game());
}

}  // namespace parlor
