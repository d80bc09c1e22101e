#pragma once

#include <functional>
#include <optional>

#include "club/sitting.h"
#include "core/mind.h"

/// What the server does at a table unasked: bots' moves, standing orders, and the end of a lull.
namespace parlor {

struct Duty {
  Entry entry;
  /// From when the game last moved on.
  Millis delay;
  /// For a bot that has yet to choose the action. It holds its own copy of the game, and is slow.
  /// Should it fail, the entry has the default action.
  std::function<std::string(const Budget&)> think = {};
  Millis thinking_time = 0;
};

std::optional<Duty> next_duty(const Sitting& sitting);

/// An entry that belongs in the same transaction as the last. One is an answer that a standing
/// order gives in secret, where any wait would tell the others that the seat was asked. The other
/// is a time-out that is due already, as after a claim or a turn's first step.
std::optional<Entry> follow_up(const Sitting& sitting, Millis now);

}  // namespace parlor
