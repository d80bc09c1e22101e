#pragma once

#include <functional>

#include "server/tables/state/table_state.h"

namespace parlor {

/// A table with every seat open. Checks the header's setup.
Result<TableState> open_table(Registry registry, GameHeader header);

/// Takes an entry as a player sends it, and completes it for the journal with the seat and with
/// what it did. False if it repeats an earlier one, and so is neither applied nor to be stored.
Result<bool> apply_entry(TableState& table, Entry& entry, const Step& step = {});

/// The same for a new entry at a server's table, which also keeps to the table's quotas and draws
/// its cover pauses.
Result<bool> accept_entry(TableState& table, Entry& entry, const Step& step);

/// Applies a stored entry, and fails if it does not play out exactly as it was stored. After a
/// failure the state is of no use.
Result<> follow_entry(TableState& table, const Entry& stored, const Step& step);

/// Follows a whole journal. `observe` is called at the start, after each step and after each entry.
Result<TableState> replay_journal(
    Registry registry, const StoredGame& game,
    const std::function<void(const TableState&, Millis)>& observe = {});

}  // namespace parlor
