#pragma once

#include "server/tables/state/table_state.h"
#include "server/tables/update.h"

/// Who may send which command, and when. A command's `handle` only carries it out.
namespace parlor {

/// Refuses a command that its sender may not send now, and returns false for one that would change
/// nothing. It puts the sender's seat into a command or an order that needs one. Entries of any
/// other kind pass.
Result<bool> check_command(const TableState& table, Entry& entry);

/// The commands for which `check_command` returns true, without the orders. `claim_timeout` is
/// judged as if its deadline had passed, because no update is sent at that moment.
///
/// The result depends on nothing that the player's view hides.
[[nodiscard]] CommandSet commands_for(const TableState& table, std::optional<PlayerId> player);

}  // namespace parlor
