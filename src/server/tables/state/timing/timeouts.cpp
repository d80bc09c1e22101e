#include "server/tables/state/timing/timeouts.h"

#include "server/tables/state/table_state.h"

namespace parlor {
namespace {

/// When the table times the seat out by itself, if it will.
std::optional<Millis> runs_out_at(const TableState& table, Seat seat) {
  if (!table.to_act()[seat] || (table.header.clock.in_days() && !table.clocks.claimed[seat]))
    return std::nullopt;
  // A bot's own move is better than the default, and is about to come.
  if (!table.people()[seat] && !table.clocks.running_out_loses()) return std::nullopt;
  return table.clocks.deadline(seat);
}

}  // namespace

std::optional<Timeout> next_timeout(const TableState& table) {
  if (table.pause.ends_at && !table.over()) return Timeout{entry::Unpause(), *table.pause.ends_at};
  std::optional<Timeout> first;
  for (Seat seat = 0; seat < table.seats.size() && table.on_the_clock(); ++seat) {
    // A bot keeps within its time, so it is late only if the server is overloaded.
    const auto at = table.people()[seat] ? runs_out_at(table, seat) : std::nullopt;
    if (at && (!first || *at < first->at)) first = {entry::TimeOut(), *at};
  }
  return first;
}

Millis claim_time(const TableState& table) {
  return table.clocks.common_deadline(table.in_secret_answers() ? SeatSet().set() : table.to_act());
}

void postpone_deadlines(TableState& table, Millis time, Millis now) {
  table.clocks.postpone(time, now);
  table.waits.cover.postpone(time);
  table.prompts.since += time;
}

Result<bool> handle(Applying& applying, const entry::TimeOut& /*kind*/) {
  TableState& table = applying.table;
  Entry& entry = applying.entry;
  for (Seat seat = 0; seat < table.seats.size(); ++seat) {
    const auto at = runs_out_at(table, seat);
    if (!at || applying.now() < *at) continue;
    entry.seat = seat;
    entry.player = table.seats.players[seat].value_or(Player());
    entry.agent = Agent::kClock;
    if (table.clocks.running_out_loses()) return play_command(applying, Command::kTimeOut);
    entry.what = entry::Action{.prompt = table.asked(seat),
                               .as_sent = table.match.game().default_action(seat)};
    return play_action(applying, std::get<entry::Action>(entry.what));
  }
  return false;
}

Result<bool> handle(Applying& applying, const entry::ClaimTimeout& /*kind*/) {
  TableState& table = applying.table;
  // The answer must not reveal who else has been asked.
  const SeatSet late = table.to_act().reset(applying.seat()) & ~table.clocks.claimed;
  table.clocks.claimed |= late;
  return late.any();
}

Result<bool> handle(Applying& applying, const entry::Return& /*kind*/) {
  TableState& table = applying.table;
  table.absences.mark_present(applying.seat());
  table.notices.add({"return", applying.seat(), applying.now()});
  return true;
}

Result<bool> handle(Applying& applying, const entry::Downtime& kind) {
  TableState& table = applying.table;
  if (kind.length <= 0 || !table.loses_by_outage()) return false;
  // A pause gives back all of its own length when it ends.
  if (table.pause.ends_at) {
    *table.pause.ends_at += kind.length;
  } else {
    postpone_deadlines(table, kind.length, applying.now());
  }
  table.notices.add({entry::Downtime::kName, kSpectator, applying.now(), kind.length});
  return true;
}

Result<bool> handle(Applying& applying, const entry::ClockStep& kind) {
  TableState& table = applying.table;
  if (kind.length == 0 || table.over()) return false;
  postpone_deadlines(table, kind.length, applying.now());
  if (table.pause.began_at) *table.pause.began_at += kind.length;
  if (table.pause.ends_at) *table.pause.ends_at += kind.length;
  table.notices.add({entry::ClockStep::kName, kSpectator, applying.now()});
  return true;
}

Result<bool> handle(Applying& applying, const entry::Grace& kind) {
  TableState& table = applying.table;
  if (!table.on_the_clock() ||
      kind.length == table.clocks.grace_left(applying.seat(), applying.now()))
    return false;
  table.clocks.give_grace(applying.seat(), applying.now(), kind.length);
  return true;
}

Result<bool> handle(Applying& applying, const entry::Vacation& kind) {
  TableState& table = applying.table;
  return table.status() == GameStatus::kPlaying && table.header.clock.in_days() &&
         table.clocks.set_vacation(applying.seat(), applying.now(), kind.until);
}

}  // namespace parlor
