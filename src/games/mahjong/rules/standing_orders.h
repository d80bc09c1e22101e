#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "games/mahjong/rules/round.h"

/// The standing orders, by which the server answers for a player. docs/mahjong.md lists them.
namespace parlor::mahjong {

/// In the order in which definition.cpp lists them.
enum class Order : std::uint8_t { kAlwaysWin, kNeverCall, kAutoDiscard, kCallByOrders };

/// Whether some hand could give an order of this name.
bool is_particular_order(std::string_view name);

/// The particular orders that the seat could give now. There are none without `call_by_orders`. On
/// its turn all its tiles count, so that it can choose before it discards.
std::vector<ParticularOrder> particular_orders(const Round& round, Seat seat,
                                               const OrderSet& orders);

/// The action that the orders choose for a seat that is to act, or nothing if they leave the choice
/// to the player.
std::optional<Action> action_by_orders(const Round& round, Seat seat, const OrderSet& orders);

}  // namespace parlor::mahjong
