#include "club/sitting/clocks.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr Millis kLongestTime = 30 * kDay;
/// Where the game goes on after a time-out, an empty bank must still leave time to act.
constexpr Millis kLeastAllowance = 5 * kSecond;

constexpr Property kBank{"bank"};
constexpr Property kDeadline{"deadline"};

}  // namespace

Checked<> check_clock(const ClockSetting& setting) {
  for (const Millis time : {setting.bank, setting.increment, setting.per_move}) {
    if (time < 0 || time > kLongestTime)
      return refuse(Code::kBadOption, "each time of a clock lies between 0 and 30 days");
  }
  if (!setting.is_set())
    return refuse(Code::kBadOption, "a clock needs a bank, a time per_move, or days");
  return {};
}

Clocks::Clocks(const ClockSetting& setting, std::size_t seats) : setting_(setting), seats_(seats) {
  clocks_.fill({.bank = setting.bank});
}

void Clocks::start(Seat seat, Millis now) {
  Clock& clock = clocks_.at(seat);
  if (clock.asked_at) return;
  clock.asked_at = now;
  clock.excused = 0;
  touch(now);
}

void Clocks::stop(Seat seat, Millis now, bool has_moved) {
  Clock& clock = clocks_.at(seat);
  const auto asked_at = std::exchange(clock.asked_at, std::nullopt);
  if (!asked_at) return;
  clock.bank -=
      std::clamp<Millis>(now - *asked_at - clock.excused - setting_.per_move, 0, clock.bank);
  if (has_moved) clock.bank += setting_.increment;
}

void Clocks::postpone(Millis time) {
  for (Clock& clock : clocks_) clock.excused += time;
  touched_at_ += time;
}

std::optional<Millis> Clocks::deadline(Seat seat) const {
  const Clock& clock = clocks_.at(seat);
  if (!clock.asked_at || !setting_.is_set()) return std::nullopt;
  Millis allowance = setting_.per_move + clock.bank;
  if (setting_.per_move == 0 && !running_out_loses())
    allowance = std::max(allowance, std::min(kLeastAllowance, setting_.bank));
  return *clock.asked_at + clock.excused + allowance;
}

void Clocks::show(View& view, bool secret) const {
  for (Seat seat = 0; seat < seats_ && setting_.is_set(); ++seat) {
    Facts& facts = secret ? view.secret.at(seat) : view.open;
    const Object player{&kPlayerClass, static_cast<int>(seat)};
    if (!setting_.in_days()) facts.add(player, kBank, std::to_string(bank(seat)));
    if (const auto due = deadline(seat)) facts.add(player, kDeadline, std::to_string(*due));
  }
}

}  // namespace parlor
