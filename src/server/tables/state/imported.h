#pragma once

#include <optional>
#include <vector>

#include "records/record.h"
#include "records/replay.h"
#include "server/tables/state/applying.h"

namespace parlor {

/// Returns the whole journal of an imported game, for a table whose header has an `origin`.
std::vector<Entry> journal_of_import(const ReplayedRecord& played);

/// Applies an entry of such a journal.
Result<bool> handle_imported(Applying& applying);

std::optional<Player> player_named_in_tags(const TableState& table, Seat seat);

}  // namespace parlor
