#include "server/tables/state/takebacks.h"

#include "server/tables/state/table_state.h"

namespace parlor {

Result<bool> handle(Applying& applying, const entry::OfferTakeback& /*kind*/) {
  applying.table.takebacks.offer = applying.seat();
  return true;
}

Result<bool> handle(Applying& applying, const entry::DeclineTakeback& /*kind*/) {
  TableState& table = applying.table;
  if (table.takebacks.offer != applying.seat())
    table.notices.add({"takeback_declined", applying.seat(), applying.now()});
  table.takebacks.offer.reset();
  return true;
}

Result<bool> handle(Applying& applying, const entry::AcceptTakeback& /*kind*/) {
  TableState& table = applying.table;
  Takebacks& takebacks = table.takebacks;
  const Seat asker = *std::exchange(takebacks.offer, std::nullopt);
  PlayedSteps& steps = table.prompts.steps;
  steps.erase(table.prompts.find_answer(asker), steps.end());
  auto [earlier, history_kept] = takebacks.checkpoints.rewind(table.match, steps);
  View rest{.history_seen = history_kept};
  table.match.show(rest);
  takebacks.latest = {applying.seat(), history_kept, std::move(rest.history)};
  table.match = std::move(earlier);

  applying.entry.move_number = table.match.moves();
  table.notices.add({"takeback", asker, applying.now()});
  // The asker may be to move both before and after, and gets a fresh time for the move.
  table.clocks.stop(asker, applying.now(), false);
  table.clocks.claimed.reset();
  open_prompts(table, applying.now());
  return true;
}

}  // namespace parlor
