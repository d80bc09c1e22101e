#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "games/mahjong/rules/round.h"

/// What a player can tell the server to answer for them. docs/mahjong.md lists the orders.
namespace parlor::mahjong {

/// In the order of `Rules::standing_orders`.
enum class Order : std::uint8_t { kAlwaysWin, kNeverCall, kAutoDiscard, kCallByOrders };

/// Whether some hand could give an order of this name.
bool is_particular_order(std::string_view name);

/// Those that the seat could give now, which are none without `call_by_orders`. On its turn they
/// are those of all its tiles, so that it can choose before it discards.
std::vector<ParticularOrder> particular_orders(const Round& round, Seat seat,
                                               const OrderSet& orders);

/// For a seat that is to act. Nothing if the orders leave the choice to the player.
std::optional<Action> action_by_orders(const Round& round, Seat seat, const OrderSet& orders);

}  // namespace parlor::mahjong
