#include "base/text.h"
#include "server/tables/state/table_state.h"
#include "server/tables/state/refusals.h"

namespace parlor {
namespace {

Millis length_in(const Entry& entry) { return parse_number<Millis>(entry.detail).value_or(0); }

}  // namespace

bool Sitting::on_the_clock() const {
  return header_.clock.is_set() && status() == GameStatus::kPlaying && !paused_at_;
}

std::optional<Millis> Sitting::runs_out_at(Seat seat) const {
  if (!to_act()[seat] || (header_.clock.in_days() && !claimed_[seat])) return std::nullopt;
  // A bot's own move is better than the default, and is about to come.
  if (!people()[seat] && !clocks_.running_out_loses()) return std::nullopt;
  return clocks_.deadline(seat);
}

std::optional<Sitting::Due> Sitting::next_due() const {
  if (resumes_at_ && !over()) return Due{entries::kUnpause, *resumes_at_};
  std::optional<Due> due;
  for (Seat seat = 0; seat < seating_.size() && on_the_clock(); ++seat) {
    // A bot keeps within its time, so if it is late, that is the busy server's doing.
    const auto at = people()[seat] ? runs_out_at(seat) : std::nullopt;
    if (at && (!due || *at < due->at)) due = {name_of(Command::kTimeOut), *at};
  }
  return due;
}

Result<bool> Sitting::time_out(const Turn& turn) {
  Entry& entry = *turn.entry;
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    const auto at = runs_out_at(seat);
    if (!at || turn.now < *at) continue;
    entry.seat = seat;
    entry.player = seating_[seat].value_or(Player());
    entry.agent = Agent::kClock;
    if (clocks_.running_out_loses()) return command({&entry, seat, turn.now, turn.step});
    entry.type = Entry::kAction;
    entry.prompt = asked(seat);
    entry.as_sent = match_.game().default_action(seat);
    return play(seat, entry, *turn.step);
  }
  return false;
}

void Sitting::note_attendance(Seat seat, const Entry& entry) {
  if (entry.agent == Agent::kPlayer && absences_.attend(seat))
    notices_.add({"return", seat, entry.at});
  if (absences_.misses_turn(seat, entry.agent == Agent::kClock))
    notices_.add({absences_.absent()[seat] ? "stand_in" : "timeout", seat, entry.at});
}

Result<bool> Sitting::come_back(const Turn& turn) {
  if (over() || !absences_.absent()[turn.seat]) return false;
  absences_.attend(turn.seat);
  notices_.add({"return", turn.seat, turn.now});
  return true;
}

Result<bool> Sitting::claim_timeout(const Turn& turn) {
  if (over()) return false;
  if (!header_.clock.in_days())
    return illegal("no_command", "a time-out is claimed only at a table of days a move");
  const bool is_own_turn = to_act()[turn.seat] && !match_.rules().traits.has_secret_answers;
  if (!on_the_clock() || is_own_turn || turn.now < clocks_.common_deadline())
    return refuse(Code::kNotNow, "no opponent has run out of time", "in_time");
  // From here on the answer must not tell who else has been asked.
  const SeatSet late = to_act().reset(turn.seat) & ~claimed_;
  claimed_ |= late;
  return late.any();
}

Result<bool> Sitting::excuse_downtime(const Turn& turn) {
  const Millis length = length_in(*turn.entry);
  if (length <= 0 || !loses_by_outage()) return false;
  // A pause gives back all of its own length when it ends.
  if (resumes_at_) {
    *resumes_at_ += length;
  } else {
    postpone(length);
  }
  notices_.add({Entry::kDowntime, kSpectator, turn.now, length});
  return true;
}

Result<bool> Sitting::step_clock(const Turn& turn) {
  const Millis step = length_in(*turn.entry);
  if (step == 0 || over()) return false;
  postpone(step);
  if (paused_at_) *paused_at_ += step;
  if (resumes_at_) *resumes_at_ += step;
  notices_.add({Entry::kClockStep, kSpectator, turn.now});
  return true;
}

Result<bool> Sitting::give_grace(const Turn& turn) {
  const Seat seat = turn.entry->seat.value_or(0);
  const Millis length = length_in(*turn.entry);
  if (!on_the_clock() || length == clocks_.grace_left(seat, turn.now)) return false;
  clocks_.give_grace(seat, turn.now, length);
  return true;
}

void Sitting::postpone(Millis time) {
  clocks_.postpone(time);
  waits_.postpone(time);
  since_ += time;
}

void Sitting::move_expiry(Millis step, Millis now) {
  if (step > 0 || header_.created_at > now) header_.expires_at += step;
}

}  // namespace parlor
