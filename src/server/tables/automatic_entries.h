#pragma once

#include <functional>
#include <optional>

#include "engine/bot.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/views.h"

/// What the server does at a table unasked: bots' moves, standing orders, and the end of a lull.
namespace parlor {

struct AutomaticEntry {
  Entry entry;
  /// From when the game last moved on.
  Millis delay;
  /// For a bot that has yet to choose the action. It is slow, and is given the game as it stands
  /// now. Should it fail, the entry has the default action.
  std::function<std::string(const Game&, const Budget&)> think = {};
  Millis thinking_time = 0;

  /// For an entry that is an action.
  std::string& action() { return std::get<entry::Action>(entry.what).as_sent; }
};

std::optional<AutomaticEntry> next_automatic_entry(const TableState& table);

/// What belongs in the same transaction as the last entry, and has its time. One such thing is an
/// answer in secret where any wait would tell the others that the seat was asked: a standing
/// order's, and at days a move a bot's. Another is a time-out that is due already, as after a claim
/// or a turn's first step. The last is the end of a game that has grown too long to be recorded.
std::optional<AutomaticEntry> follow_up(const TableState& table, Millis now);

}  // namespace parlor
