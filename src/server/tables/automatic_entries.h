#pragma once

#include <functional>
#include <optional>

#include "server/tables/state/table_state.h"
#include "engine/bot.h"

/// What the server does at a table unasked: bots' moves, standing orders, and the end of a lull.
namespace parlor {

struct Duty {
  Entry entry;
  /// From when the game last moved on.
  Millis delay;
  /// For a bot that has yet to choose the action. It is slow, and is given the game as it stands
  /// now. Should it fail, the entry has the default action.
  std::function<std::string(const Game&, const Budget&)> think = {};
  Millis thinking_time = 0;
};

std::optional<Duty> next_duty(const Sitting& sitting);

/// What belongs in the same transaction as the last entry, and has its time. One such thing is an
/// answer in secret where any wait would tell the others that the seat was asked: a standing
/// order's, and at days a move a bot's. Another is a time-out that is due already, as after a claim
/// or a turn's first step. The last is the end of a game that has grown too long to be recorded.
std::optional<Duty> follow_up(const Sitting& sitting, Millis now);

}  // namespace parlor
