#include <algorithm>

#include "base/text.h"
#include "server/tables/state/pace.h"
#include "server/tables/state/table_state.h"
#include "server/tables/state/refusals.h"

namespace parlor {

Result<bool> Sitting::say_ready(const Turn& turn) {
  if (held_in_ != WaitPhase::kBetweenRounds || over() || ready_[turn.seat]) return false;
  if (paused_at_) return paused(Code::kNotNow);
  ready_.set(turn.seat);
  return (people() & ~ready_).any() ? true : proceed(turn);
}

Result<bool> Sitting::proceed(const Turn& turn) {
  if (waiting_in() == WaitPhase::kNone) return false;
  held_in_ = WaitPhase::kNone;
  ready_.reset();
  waits_.end();
  turn.entry->scorings = match_.proceed(*turn.step, hold(*turn.entry));
  turn.entry->move_number = match_.moves();
  follow_secret_wait(*turn.entry);
  ask(turn.now);
  return true;
}

ShouldWait Sitting::hold(Entry& entry) {
  return [this, &entry](WaitPhase wait_phase) {
    if (wait_phase == WaitPhase::kBetweenRounds) orders_.lapse();
    follow_secret_wait(entry);
    const auto until = cover_ends_at();
    const bool holds = until ? *until > entry.at
                             : stands_still(header_, wait_phase, match_.moves(), people().any());
    if (holds) {
      held_in_ = wait_phase;
    } else {
      waits_.end();
    }
    return holds;
  };
}

void Sitting::follow_secret_wait(Entry& entry) {
  if (!match_.rules().traits.has_secret_answers ||
      wait_phase_of(match_.game()) != WaitPhase::kSecretAnswers)
    return waits_.end();
  if (waits_.current()) return;
  if (draws_cover_) entry.detail += std::to_string(draw_cover()) + ' ';
  const auto lengths = split(entry.detail, ' ');
  const std::size_t next = covers_begun_++;
  waits_.set(SecretWaits::Wait{
      entry.at, next < lengths.size() ? parse_number<Millis>(lengths[next]) : std::nullopt});
}

bool Sitting::needs_cover() const {
  if (!match_.rules().traits.has_secret_answers) return false;
  // A player who is away may still be watching, and may come back.
  const std::size_t players = (persons() & ~absences_.resigned()).count();
  return header_.clock.in_days() || (players > 1 && waits_.draws_pauses());
}

Millis Sitting::draw_cover() const {
  // At days a move, orders and bots answer with the action itself, so there is no wait to cover.
  if (header_.clock.in_days()) return 0;
  bool anybody_asked = false;
  Millis longest = header_.clock.is_set() ? 0 : INT64_MAX;
  for (Seat seat = 0; seat < seating_.size(); ++seat) {
    anybody_asked = anybody_asked || (to_act()[seat] && !ordered_action(seat));
    if (header_.clock.is_set() && people()[seat])
      longest = std::max(longest, clocks_.allowance(seat));
  }
  Random random = Deal(header_.setup.secret).stream(Purpose::kPause, match_.moves());
  return waits_.draw(anybody_asked, longest, random);
}

std::optional<Millis> Sitting::cover_ends_at() const {
  const auto& wait = waits_.current();
  if (!wait || !wait->cover) return std::nullopt;
  return wait->began + *wait->cover;
}

}  // namespace parlor
