#pragma once

#include "games/mahjong/bot/seat_view.h"

namespace parlor::mahjong::bot {

/// When the wall has run out: tenpai if the seat is, unless noten ends the game with the seat alone
/// in first place, whatever the others declare.
Action best_declaration(const SeatView& view);

}  // namespace parlor::mahjong::bot
