#include <algorithm>
#include <utility>

#include "server/tables/state/table_state.h"
#include "server/tables/state/refusals.h"

namespace parlor {
namespace {

/// One player can end a pause, or a loser could keep it for ever. The others get this warning.
constexpr Millis kResumeWarning = kMinute;

}  // namespace

Result<bool> Sitting::offer_pause(const Turn& turn) {
  if (!header_.clock.is_set()) return illegal("no_command", "this table has no clock to pause");
  if (over()) return game_over();
  if (paused_at_) return false;
  if (turn.entry->type == entries::kAcceptPause && pause_votes_.none())
    return refuse(Code::kNotNow, "no pause is on offer", "no_offer");
  const SeatSet before = std::exchange(pause_votes_, SeatSet(pause_votes_).set(turn.seat));
  return count_pause_votes(turn.now) || pause_votes_ != before;
}

bool Sitting::count_pause_votes(Millis now) {
  if ((people() & ~pause_votes_).any()) return false;
  if (paused_at_) {
    end_pause(now);
  } else {
    pause_votes_.reset();
    paused_at_ = now;
    notices_.add({"pause", kSpectator, now});
  }
  return true;
}

Result<bool> Sitting::decline_pause(const Turn& turn) {
  if (over() || paused_at_ || pause_votes_.none()) return false;
  if (!pause_votes_[turn.seat]) notices_.add({"pause_declined", turn.seat, turn.now});
  pause_votes_.reset();
  return true;
}

Result<bool> Sitting::resume(const Turn& turn) {
  if (over() || !paused_at_ || pause_votes_[turn.seat]) return false;
  pause_votes_.set(turn.seat);
  if (!count_pause_votes(turn.now) && !resumes_at_)
    resumes_at_ = turn.now + (header_.clock.in_days() ? kDay : kResumeWarning);
  return true;
}

Result<bool> Sitting::unpause(const Turn& turn) {
  if (over() || !resumes_at_ || turn.now < *resumes_at_) return false;
  end_pause(turn.now);
  return true;
}

void Sitting::end_pause(Millis now) {
  const Millis length = std::max<Millis>(now - paused_at_.value_or(now), 0);
  postpone(length);
  notices_.add({entries::kResume, kSpectator, now, length});
  pause_votes_.reset();
  paused_at_.reset();
  resumes_at_.reset();
}

}  // namespace parlor
