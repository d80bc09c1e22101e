#include "server/tables/requests.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

Millis millis_from(std::optional<double> amount, Millis unit) {
  // Far beyond any limit, and far from overflowing.
  constexpr double kBound = 1e15;
  return std::llround(std::clamp(amount.value_or(0) * static_cast<double>(unit), -kBound, kBound));
}

Result<ClockSetting> clock_from(const ClockJson& clock) {
  const ClockSetting live{millis_from(clock.bank, kSecond), millis_from(clock.increment, kSecond),
                          millis_from(clock.per_move, kSecond), clock.refill.value_or(false)};
  if (!clock.days) return live;
  const ClockSetting slow{.per_move = millis_from(clock.days, kDay), .refill = live.refill};
  if (slow.in_days() && !live.is_set() && live.increment == 0) return slow;
  return refuse(Code::kBadOption, tr("a clock of days has 1 or more of them, and no other time"));
}

/// A client may name the seat that it believes it holds, and is refused if it is wrong.
Result<Entry> with_seat(Result<Entry> entry, std::optional<std::int64_t> seat) {
  if (seat && *seat < 0) return refuse(Code::kMalformed, plain("seats are counted from 0"));
  if (entry) entry->seat = seat;
  return entry;
}

}  // namespace

Result<TableRequest> table_request_from(OrderJson order) {
  TableRequest request{.game = std::move(order.game),
                       .seats = std::move(order.seats),
                       .options = order.options.value_or(GivenOptions()).values,
                       .position = order.position.value_or(""),
                       .seed = order.seed,
                       .rated = order.rated,
                       .listed = order.listed,
                       .shuffle_seats = order.shuffle_seats};
  if (order.pace) request.pace = *order.pace;
  if (order.from) request.from = {order.from->game, order.from->move};
  if (!order.clock) return request;
  return clock_from(*order.clock).map([&request](const ClockSetting& clock) {
    request.clock = clock;
    return std::move(request);
  });
}

Result<Entry> entry_from(ActionRequestJson request, const Player& player) {
  return with_seat(action_entry(player, request.prompt, std::move(request.action)), request.seat);
}

Result<Entry> entry_from(const CommandRequestJson& request, const Player& player) {
  return with_seat(command_entry(player, request.command), request.seat);
}

Result<Entry> entry_from(const boost::json::object& message, const Player& player) {
  // NOLINTNEXTLINE(performance-unnecessary-value-param): some overloads take the request by value
  const auto convert = [&player](auto request) { return entry_from(std::move(request), player); };
  const auto* const command = message.if_contains("command");
  if (command != nullptr && !command->is_null())
    return json::read<CommandRequestJson>(message).and_then(convert);
  return json::read<ActionRequestJson>(message).and_then(convert);
}

}  // namespace parlor
