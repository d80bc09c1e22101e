#include "server/tables/state/timing/clocks.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr Millis kLongestTime = 30 * kDay;
/// Where the game goes on after a time-out, an empty bank must still leave time to act.
constexpr Millis kLeastAllowance = 5 * kSecond;

constexpr Property kBank{"bank"};
constexpr Property kDeadline{"deadline"};
constexpr Property kVacationUntil{"vacationUntil"};

}  // namespace

Result<> check_clock(const ClockSetting& setting) {
  for (const Millis time : {setting.bank, setting.increment, setting.per_move}) {
    if (time < 0 || time > kLongestTime)
      return refuse(Code::kBadOption, tr("each time of a clock lies between 0 and 30 days"));
  }
  if (!setting.is_set())
    return refuse(Code::kBadOption, tr("a clock needs a bank, a time per_move, or days"));
  if (setting.refill && (setting.bank == 0 || setting.increment > 0))
    return refuse(Code::kBadOption, tr("a clock that is refilled has a bank, and no increment"));
  return {};
}

Clocks::Clocks(const ClockSetting& setting, std::size_t seats) : setting_(setting), seats_(seats) {
  clocks_.fill({.bank = setting.bank});
}

void Clocks::start(Seat seat, Millis now) {
  Clock& clock = clocks_.at(seat);
  if (clock.asked_at) return;
  clock.asked_at = now;
  clock.uncharged = grace_left(seat, now) + clock.vacation_left(now);
  touch(now);
}

void Clocks::stop(Seat seat, Millis now, bool has_moved) {
  Clock& clock = clocks_.at(seat);
  const auto asked_at = std::exchange(clock.asked_at, std::nullopt);
  if (!asked_at) return;
  const Millis used = now - *asked_at - clock.uncharged + grace_left(seat, now);
  clock.bank -= std::clamp<Millis>(used - setting_.per_move, 0, clock.bank);
  clock.grace_until.reset();
  if (has_moved) clock.bank += setting_.increment;
}

void Clocks::end_round(Millis now) {
  for (Seat seat = 0; seat < seats_ && setting_.refill; ++seat) {
    // A prompt that the round's end has closed must not be charged to the next round.
    stop(seat, now, false);
    clocks_.at(seat).bank = setting_.bank;
  }
}

void Clocks::touch(Millis now) {
  touched_at_ = now;
  for (Clock& clock : clocks_) clock.vacation_since_touch = clock.vacation_left(now);
}

void Clocks::postpone(Millis time, Millis now) {
  for (Clock& clock : clocks_) {
    const Millis away = paused_ ? 0 : clock.vacation_left(now - time) - clock.vacation_left(now);
    clock.uncharged += time - away;
    clock.vacation_since_touch = std::max<Millis>(clock.vacation_since_touch - away, 0);
    if (clock.grace_until) *clock.grace_until += time;
  }
  touched_at_ += time;
}

void Clocks::give_grace(Seat seat, Millis now, Millis length) {
  Clock& clock = clocks_.at(seat);
  clock.uncharged += length - grace_left(seat, now);
  clock.grace_until = now + length;
}

Millis Clocks::grace_left(Seat seat, Millis now) const {
  return std::max<Millis>(clocks_.at(seat).grace_until.value_or(now) - now, 0);
}

bool Clocks::set_vacation(Seat seat, Millis now, Millis until) {
  Clock& clock = clocks_.at(seat);
  const Millis left_before = clock.vacation_left(now);
  if (std::exchange(clock.vacation_until, until) == until) return false;
  if (!paused_) credit_vacation(seat, now, clock.vacation_left(now) - left_before);
  return true;
}

void Clocks::set_paused(bool paused, Millis now) {
  paused_ = paused;
  for (Seat seat = 0; seat < seats_; ++seat) {
    const Millis left = clocks_.at(seat).vacation_left(now);
    credit_vacation(seat, now, paused ? -left : left);
  }
}

void Clocks::credit_vacation(Seat seat, Millis now, Millis time) {
  Clock& clock = clocks_.at(seat);
  if (deadline(seat) > now) clock.uncharged += time;
  if (common_deadline(SeatSet().set(seat)) > now) clock.vacation_since_touch += time;
}

Millis Clocks::common_deadline(SeatSet seats) const {
  Millis vacation = 0;
  for (Seat seat = 0; seat < seats_; ++seat) {
    if (seats[seat]) vacation = std::max(vacation, clocks_.at(seat).vacation_since_touch);
  }
  return touched_at_ + setting_.per_move + vacation;
}

std::optional<Millis> Clocks::deadline(Seat seat) const {
  const Clock& clock = clocks_.at(seat);
  if (!clock.asked_at || !setting_.is_set()) return std::nullopt;
  return *clock.asked_at + clock.uncharged + allowance(seat);
}

Millis Clocks::allowance(Seat seat) const {
  const Millis own = setting_.per_move + bank(seat);
  if (setting_.per_move > 0 || running_out_loses()) return own;
  return std::max(own, std::min(kLeastAllowance, setting_.bank));
}

void Clocks::show(View& view, bool secret) const {
  for (Seat seat = 0; seat < seats_ && setting_.is_set(); ++seat) {
    Facts& facts = secret ? view.secret.at(seat) : view.open;
    const Object player{&kPlayerClass, static_cast<int>(seat)};
    if (!setting_.in_days()) facts.add(player, kBank, std::to_string(bank(seat)));
    if (const auto due = deadline(seat)) facts.add(player, kDeadline, std::to_string(*due));
    if (const Millis until = clocks_.at(seat).vacation_until; until > touched_at_)
      view.open.add(player, kVacationUntil, std::to_string(until));
  }
}

}  // namespace parlor
