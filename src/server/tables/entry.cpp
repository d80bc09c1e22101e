#include "server/tables/entry.h"

#include <boost/mp11/algorithm.hpp>

#include "base/text.h"

namespace parlor {

entry::Any entry::named(std::string_view name) {
  Any found = Order{.command = std::string(name)};
  boost::mp11::mp_for_each<Any>([&](auto kind) {
    if (kind.kName == name) found = kind;
  });
  return found;
}

std::string_view Entry::type() const {
  if (const auto* const order = std::get_if<entry::Order>(&what)) return order->command;
  return std::visit([](const auto& kind) { return kind.kName; }, what);
}

entry::Sender Entry::sender() const {
  return std::visit([](const auto& kind) { return kind.kSender; }, what);
}

Entry action_entry(Player player, std::int64_t prompt, std::string action) {
  return {entry::Action{.prompt = prompt, .as_sent = std::move(action)}, std::move(player)};
}

Result<Entry> command_entry(const Player& player, std::string_view name) {
  Entry command{entry::named(name), player};
  if (command.sender() == entry::Sender::kNobody && !command.is<entry::Order>())
    return refuse(Code::kMalformed, tr("there is no command {name}", in_quotes(name)));
  return command;
}

std::vector<std::string> command_names(const Rules& rules) {
  std::vector<std::string> names;
  boost::mp11::mp_for_each<entry::Any>([&names](const auto& kind) {
    if (kind.kSender != entry::Sender::kNobody) names.emplace_back(kind.kName);
  });
  for (const StandingOrder& order : rules.orders.standing) {
    for (const char* setting : {"_on", "_off"}) names.push_back(std::string(order.name) + setting);
  }
  return names;
}

}  // namespace parlor
