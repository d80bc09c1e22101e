#include "server/tables/state/timing/waits.h"

#include "server/tables/state/table_state.h"
#include "server/tables/state/timing/pace.h"

namespace parlor {
namespace {

Millis draw_cover_pause(const TableState& table) {
  const ClockSetting& clock = table.header.clock;
  // In a correspondence game, orders and bots answer in the action's own transaction, so there is
  // no wait to cover.
  if (clock.in_days()) return 0;
  bool anybody_asked = false;
  Millis longest = clock.is_set() ? 0 : INT64_MAX;
  for (Seat seat = 0; seat < table.seats.size(); ++seat) {
    anybody_asked = anybody_asked || (table.to_act()[seat] && !table.ordered_action(seat));
    if (clock.is_set() && table.people()[seat])
      longest = std::max(longest, table.clocks.allowance(seat));
  }
  Random random = Deal(table.header.setup.secret).stream(Purpose::kPause, table.match.moves());
  return table.waits.cover.draw(anybody_asked, longest, random);
}

}  // namespace

bool needs_cover_pauses(const TableState& table) {
  if (!table.traits().has_secret_answers) return false;
  // A player who is away may still be watching, and may come back.
  const std::size_t players = (table.seats.persons() & ~table.absences.resigned()).count();
  return table.header.clock.in_days() || (players > 1 && table.waits.cover.draws_pauses());
}

ShouldWait decide_waits(Applying& applying) {
  return [&applying](WaitPhase phase) {
    TableState& table = applying.table;
    if (phase == WaitPhase::kBetweenRounds) {
      table.orders.end_round();
      table.clocks.end_round(applying.now());
    }
    follow_secret_wait(applying);
    const auto until = table.waits.cover_ends_at();
    const bool waits =
        until ? *until > applying.now()
              : waits_in_phase(table.header, phase, table.match.moves(), table.people().any());
    if (waits) {
      table.waits.phase = phase;
    } else {
      table.waits.cover.end();
    }
    return waits;
  };
}

void follow_secret_wait(Applying& applying) {
  TableState& table = applying.table;
  CoverPauses& cover = table.waits.cover;
  if (!table.traits().has_secret_answers || !table.in_secret_answers()) return cover.end();
  if (cover.current()) return;
  std::vector<Millis>& lengths = applying.entry.cover_pauses;
  if (applying.draws_cover_pauses) lengths.push_back(draw_cover_pause(table));
  const std::size_t next = applying.cover_pauses_begun++;
  cover.set(CoverPauses::Wait{applying.now(),
                              next < lengths.size() ? std::optional(lengths[next]) : std::nullopt});
}

Result<bool> handle(Applying& applying, const entry::Ready& /*kind*/) {
  TableState& table = applying.table;
  table.waits.ready.set(applying.seat());
  return (table.people() & ~table.waits.ready).any() ? true : handle(applying, entry::Proceed());
}

Result<bool> handle(Applying& applying, const entry::Proceed& /*kind*/) {
  TableState& table = applying.table;
  if (table.waiting_in() == WaitPhase::kNone) return false;
  table.waits.phase = WaitPhase::kNone;
  table.waits.ready.reset();
  table.waits.cover.end();
  applying.entry.scorings = table.match.proceed(applying.step, decide_waits(applying));
  applying.entry.move_number = table.match.moves();
  follow_secret_wait(applying);
  open_prompts(table, applying.now());
  return true;
}

}  // namespace parlor
