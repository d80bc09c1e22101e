#pragma once

#include <functional>

#include "server/tables/state/table_state.h"

namespace parlor {

/// Checks the header's setup, and returns a table with every seat open.
Result<TableState> open_table(Registry registry, GameHeader header);

/// Applies an entry as a player sends it, and fills in its seat and its effects for the journal.
/// Returns false if it repeats an earlier one, in which case it is not applied and must not be
/// stored.
Result<bool> apply_entry(TableState& table, Entry& entry, const Step& step = {});

/// The same for a new entry at a live table. This also enforces the table's quotas and draws its
/// cover pauses.
Result<bool> accept_entry(TableState& table, Entry& entry, const Step& step);

/// Applies a stored entry, and fails unless it has exactly the stored effect. After a failure the
/// state must be discarded.
Result<> follow_entry(TableState& table, const Entry& stored, const Step& step);

/// Replays a whole journal. `observe` is called at the start, after each step and after each entry.
Result<TableState> replay_journal(
    Registry registry, const StoredGame& game,
    const std::function<void(const TableState&, Millis)>& observe = {});

}  // namespace parlor
