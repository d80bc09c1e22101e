#pragma once

#include "engine/bot.h"
#include "games/mahjong/bot/seat_view.h"

namespace parlor::mahjong::bot {

/// Rates every legal action as the highest level does. `played` is one of them.
Analysis review(const SeatView& view, const Action& played);

}  // namespace parlor::mahjong::bot
