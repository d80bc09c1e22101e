#include "server/tables/state/takebacks.h"

#include "server/tables/state/refusals.h"
#include "server/tables/state/table_state.h"

namespace parlor {

Result<bool> handle(Applying& applying, const entry::OfferTakeback& /*kind*/) {
  TableState& table = applying.table;
  if (!table.traits().takebacks) return illegal("no_command", tr("this game has no takebacks"));
  if (table.over()) return game_over();
  if (table.header.rated && table.people().count() < 2)
    return refuse(Code::kNotNow, tr("a bot takes no move back in a rated game"), "rated");
  if (table.prompts.find_answer(applying.seat()) == table.prompts.steps.end())
    return refuse(Code::kNotNow, tr("you have made no move to take back"), "no_move");
  return std::exchange(table.takebacks.offer, applying.seat()) != applying.seat();
}

Result<bool> handle(Applying& applying, const entry::DeclineTakeback& /*kind*/) {
  TableState& table = applying.table;
  if (table.over() || !table.takebacks.offer) return false;
  if (table.takebacks.offer != applying.seat())
    table.notices.add({"takeback_declined", applying.seat(), applying.now()});
  table.takebacks.offer.reset();
  return true;
}

Result<bool> handle(Applying& applying, const entry::AcceptTakeback& /*kind*/) {
  TableState& table = applying.table;
  Takebacks& takebacks = table.takebacks;
  if (!takebacks.offer || takebacks.offer == applying.seat()) {
    if (takebacks.latest && takebacks.latest->by == applying.seat()) return false;
    return refuse(Code::kNotNow, tr("nobody has asked to take a move back"), "no_offer");
  }
  if (table.over()) return game_over();
  if (table.pause.began_at) return game_paused(Code::kNotNow);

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
