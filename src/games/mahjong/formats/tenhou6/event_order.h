#pragma once

#include "games/mahjong/formats/transcript.h"

namespace parlor::mahjong::logs::tenhou6 {

/// What one seat took, and what it gave up or melded in its turns. A drawn discard has no tile yet.
struct Column {
  Events takes;
  Events gives;
};

/// Sets a hand's `orders`, or the longest and its `loose_end`. The format has no order between the
/// seats, so a call may be of any discard with its face. Orders with earlier calls come first.
void find_orders(const std::array<Column, kMostSeats>& columns, StatedHand& hand);

}  // namespace parlor::mahjong::logs::tenhou6
