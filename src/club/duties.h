#pragma once

#include <functional>
#include <optional>

#include "club/sitting.h"
#include "core/mind.h"

/// What the server does at a table unasked: bots' moves, standing orders, and the end of a pause.
namespace parlor {

struct Duty {
  Entry entry;
  /// From when the game last moved on.
  Millis delay;
  /// For a bot that has yet to choose the action. It holds its own copy of the game, and is slow.
  /// Should it fail, the entry has the default action.
  std::function<std::string(const Budget&)> think = {};
};

std::optional<Duty> next_duty(const Sitting& sitting);

/// An answer that a standing order gives in secret. It is due at once: any wait would only tell the
/// others that the seat was asked.
std::optional<Entry> ordered_secret_answer(const Sitting& sitting);

}  // namespace parlor
