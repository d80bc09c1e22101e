#include <utility>

#include "server/tables/state/table_state.h"
#include "server/tables/state/refusals.h"

namespace parlor {

bool Sitting::replays_line(const Entry& entry) { return entry.type == entries::kAcceptTakeback; }

Result<bool> Sitting::offer_takeback(const Turn& turn) {
  if (!match_.rules().traits.takebacks) return illegal("no_command", "this game has no takebacks");
  if (over()) return game_over();
  if (header_.rated && people().count() < 2)
    return refuse(Code::kNotNow, "a bot takes no move back in a rated game", "rated");
  if (find_answer(line_, turn.seat) == line_.end())
    return refuse(Code::kNotNow, "you have made no move to take back", "no_move");
  return std::exchange(takeback_offer_, turn.seat) != turn.seat;
}

Result<bool> Sitting::decline_takeback(const Turn& turn) {
  if (over() || !takeback_offer_) return false;
  if (takeback_offer_ != turn.seat) notices_.add({"takeback_declined", turn.seat, turn.now});
  takeback_offer_.reset();
  return true;
}

Result<bool> Sitting::accept_takeback(const Turn& turn) {
  if (!takeback_offer_ || takeback_offer_ == turn.seat) {
    if (takeback_ && takeback_->granted_by == turn.seat) return false;
    return refuse(Code::kNotNow, "nobody has asked to take a move back", "no_offer");
  }
  if (over()) return game_over();
  if (paused_at_) return paused(Code::kNotNow);
  const Seat asker = *takeback_offer_;
  takeback_offer_.reset();
  line_.erase(find_answer(line_, asker), line_.end());
  auto [earlier, history_kept] = checkpoints_.rewind(match_, line_);

  View rest{.history_seen = history_kept};
  match_.show(rest);
  takeback_ = {turn.seat, history_kept, std::move(rest.history)};
  match_ = std::move(earlier);

  turn.entry->move_number = match_.moves();
  notices_.add({"takeback", asker, turn.now});
  // The asker may be the one to move both before and after, and gets a move's time anew.
  clocks_.stop(asker, turn.now, false);
  claimed_.reset();
  ask(turn.now);
  return true;
}

}  // namespace parlor
