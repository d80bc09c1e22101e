#include "server/tables/state/tournament.h"

#include "server/tables/state/table_state.h"

namespace parlor {

Result<bool> handle(Applying& applying, const entry::Tournament& kind) {
  applying.table.tournament = kind.public_id;
  return true;
}

Result<bool> handle(Applying& applying, const entry::NoShow& /*kind*/) {
  if (applying.table.status() != GameStatus::kWaiting) return false;
  end_table(applying.table, GameStatus::kAborted, entry::NoShow::kName, applying.now());
  return true;
}

Result<bool> handle(Applying& applying, const entry::TimeUp& /*kind*/) {
  TableState& table = applying.table;
  // A record passes straight through waits, so there the command would fall into a later round.
  if (table.status() != GameStatus::kPlaying || table.match.to_act().none()) return false;
  applying.entry.seat = 0;
  auto applied = play_command(applying, Command::kTimeLimit);
  if (applied && *applied) table.notices.add({entry::TimeUp::kName, kSpectator, applying.now()});
  return applied;
}

}  // namespace parlor
