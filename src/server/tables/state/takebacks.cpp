#include "server/tables/state/takebacks.h"

#include <algorithm>
#include <ranges>

#include "server/tables/state/table_state.h"

namespace parlor {

PlayedSteps::const_iterator step_to_take_back(const TableState& table, Seat seat) {
  const PlayedSteps& steps = table.prompts.steps;
  const SeatSet seats = table.seats.sharing_device_with(seat);
  const auto found = std::ranges::find_if(steps | std::views::reverse, [&](const PlayedStep& step) {
    return step.prompt != 0 && seats[step.seat] && step.text.starts_with(table.traits().main_step);
  });
  return found == steps.rend() ? steps.end() : std::prev(found.base());
}

SeatSet yet_to_grant_takeback(const TableState& table) {
  const Takebacks& takebacks = table.takebacks;
  return table.people() & ~table.seats.sharing_device_with(takebacks.offer.value()) &
         ~takebacks.consents;
}

void move_on_from_takeback(Applying& applying, std::string_view action) {
  TableState& table = applying.table;
  table.takebacks.latest.reset();
  if (table.takebacks.offer && action.starts_with(table.traits().main_step))
    std::ignore = handle(applying, entry::DeclineTakeback());
}

Result<bool> handle(Applying& applying, const entry::OfferTakeback& /*kind*/) {
  TableState& table = applying.table;
  table.takebacks.offer = step_to_take_back(table, applying.seat())->seat;
  table.takebacks.consents.reset();
  return true;
}

Result<bool> handle(Applying& applying, const entry::DeclineTakeback& /*kind*/) {
  TableState& table = applying.table;
  if (!table.seats.sharing_device_with(table.takebacks.offer.value())[applying.seat()])
    table.notices.add({"takeback_declined", applying.seat(), applying.now()});
  table.takebacks.offer.reset();
  return true;
}

Result<bool> handle(Applying& applying, const entry::AcceptTakeback& /*kind*/) {
  TableState& table = applying.table;
  Takebacks& takebacks = table.takebacks;
  takebacks.consents |= table.seats.sharing_device_with(applying.seat());
  // The SQL view `move` drops the moves beyond this number, which are none until all have agreed.
  applying.entry.move_number = table.match.moves();
  if (yet_to_grant_takeback(table).any()) return true;

  const Seat asker = *std::exchange(takebacks.offer, std::nullopt);
  PlayedSteps& steps = table.prompts.steps;
  steps.erase(step_to_take_back(table, asker), steps.end());
  auto [earlier, history_kept] = takebacks.checkpoints.rewind(table.match, steps);
  View rest{.history_seen = history_kept};
  table.match.show(rest);
  takebacks.latest = {takebacks.consents, history_kept, std::move(rest.history)};
  table.match = std::move(earlier);
  table.conditional_moves = {};

  applying.entry.move_number = table.match.moves();
  table.notices.add({"takeback", asker, applying.now()});
  // The asker may be to move both before and after, and gets a fresh time for the move.
  table.clocks.stop(asker, applying.now(), false);
  table.clocks.claimed.reset();
  open_prompts(table, applying.now());
  return true;
}

}  // namespace parlor
