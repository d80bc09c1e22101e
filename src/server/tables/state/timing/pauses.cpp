#include "server/tables/state/timing/pauses.h"

#include "server/tables/state/refusals.h"
#include "server/tables/state/table_state.h"
#include "server/tables/state/timing/timeouts.h"

namespace parlor {
namespace {

/// One player alone can end a pause, since a losing player could otherwise keep it for ever. The
/// others get this much warning.
constexpr Millis kResumeWarning = kMinute;

void end_pause(TableState& table, Millis now) {
  const Millis length = std::max<Millis>(now - table.pause.began_at.value_or(now), 0);
  postpone_deadlines(table, length, now);
  table.clocks.set_paused(false, now);
  table.notices.add({entry::Resume::kName, kSpectator, now, length});
  table.pause = {};
}

}  // namespace

bool count_pause_votes(TableState& table, Millis now) {
  if (table.pause.is_halt || (table.people() & ~table.pause.votes).any()) return false;
  if (table.pause.began_at) {
    end_pause(table, now);
  } else {
    table.pause = {.began_at = now};
    table.clocks.set_paused(true, now);
    table.notices.add({"pause", kSpectator, now});
  }
  return true;
}

Result<bool> handle(Applying& applying, const entry::OfferPause& /*kind*/) {
  applying.table.pause.votes |= applying.table.seats.sharing_device_with(applying.seat());
  count_pause_votes(applying.table, applying.now());
  return true;
}

Result<bool> handle(Applying& applying, const entry::AcceptPause& /*kind*/) {
  return handle(applying, entry::OfferPause());
}

Result<bool> handle(Applying& applying, const entry::DeclinePause& /*kind*/) {
  TableState& table = applying.table;
  if (!table.pause.votes[applying.seat()])
    table.notices.add({"pause_declined", applying.seat(), applying.now()});
  table.pause.votes.reset();
  return true;
}

Result<bool> handle(Applying& applying, const entry::Resume& /*kind*/) {
  TableState& table = applying.table;
  Pause& pause = table.pause;
  pause.votes |= table.seats.sharing_device_with(applying.seat());
  if (!count_pause_votes(table, applying.now()) && !pause.ends_at)
    pause.ends_at = applying.now() + (table.header.clock.in_days() ? kDay : kResumeWarning);
  return true;
}

Result<bool> handle(Applying& applying, const entry::Unpause& /*kind*/) {
  TableState& table = applying.table;
  if (table.over() || !table.pause.ends_at || applying.now() < *table.pause.ends_at) return false;
  end_pause(table, applying.now());
  return true;
}

Result<bool> handle(Applying& applying, const entry::Halt& /*kind*/) {
  TableState& table = applying.table;
  if (table.over()) return game_over();
  if (!table.progress.start_time) return not_started(Code::kNotNow);
  if (table.pause.is_halt) return false;
  if (!table.pause.began_at) table.clocks.set_paused(true, applying.now());
  table.pause = {.began_at = table.pause.began_at.value_or(applying.now()), .is_halt = true};
  table.notices.add({entry::Halt::kName, kSpectator, applying.now()});
  return true;
}

Result<bool> handle(Applying& applying, const entry::LiftHalt& /*kind*/) {
  if (applying.table.over() || !applying.table.pause.is_halt) return false;
  end_pause(applying.table, applying.now());
  return true;
}

}  // namespace parlor
