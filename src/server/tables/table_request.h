#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/tables/bots/outside_bot.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/timing/pace.h"
#include "server/tables/state/views.h"

namespace parlor {

/// A player's request for a new table.
struct TableRequest {
  std::string game;
  /// `me`, `host`, `open`, `player:NAME`, `here:NAME` or `bot:NAME`, in seat order.
  std::vector<std::string> seats;
  Options options;
  std::string position;
  std::optional<std::string> seed;
  bool rated = false;
  bool listed = false;
  bool shuffle_seats = false;
  std::string pace{kNaturalPace};
  /// Its name in the lobby. May be empty.
  std::string name;
  std::optional<ClockSetting> clock;
  /// The public id of a finished game to continue, and after how many of its moves.
  struct Source {
    std::string game;
    std::int64_t moves = 0;
  };
  std::optional<Source> from;
};

/// A table that is not stored yet, with the first entries of its journal. The players of these have
/// no id yet if they are bots, or are known only by name.
struct TablePlan {
  GameHeader header;
  std::vector<Entry> entries;
};

/// Refuses a bad request before anything is written. `source` is the game that it continues, if
/// any, and makes this slow.
Result<TablePlan> plan_table(Registry registry, const Player& host, const TableRequest& request,
                             const StoredGame* source, Millis now, OutsideBots outside = {});

/// A table with its first entries applied.
struct NewTable {
  TableState table;
  GameChange first;
};

/// Every player of the plan must have an id by now.
Result<std::shared_ptr<NewTable>> apply_plan(Registry registry, TablePlan plan);

/// Plans the same table again, with seats reserved for the same people, rotated by one.
TablePlan plan_rematch(const TableState& finished, const Player& host, Millis now);

/// Returns the id in a link to any screen of a table. Other text is returned unchanged.
std::string id_in_link(std::string_view link);

}  // namespace parlor
