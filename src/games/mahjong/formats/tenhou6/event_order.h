#pragma once

#include "games/mahjong/formats/transcript.h"

namespace parlor::mahjong::formats::tenhou6 {

/// What one seat took, and what it gave up or melded in its turns. A drawn discard has no tile yet.
struct Column {
  Events takes;
  Events gives;
};

/// Sets a hand's `orders`, or the longest and its `order_error`. The format has no order between the
/// seats, so a call may be of any discard with its face. Orders with earlier calls come first.
void find_orders(const std::array<Column, kMaxPlayers>& columns, StatedHand& hand);

}  // namespace parlor::mahjong::formats::tenhou6
