#include "server/vacations/allowance.h"

#include <algorithm>
#include <chrono>

namespace parlor {
namespace {

/// Each vacation adds entries to all of the player's games, so their number must have a bound.
constexpr Millis kLeastCharge = kHour;

Millis start_of_year(Millis now) {
  using std::chrono::days, std::chrono::sys_days;
  const std::chrono::year_month_day today = sys_days(days(now / kDay));
  return sys_days(today.year() / 1 / 1).time_since_epoch().count() * kDay;
}

}  // namespace

Millis Vacation::used(Millis now) const {
  const Millis new_year = start_of_year(now);
  const Millis end = std::min(now, ends_at);
  if (began_at < new_year) return std::max<Millis>(end - new_year, 0);
  return std::min(used_before + std::max(end - began_at, kLeastCharge), kVacationAllowance);
}

Result<Vacation> Vacation::switched(bool on, Millis now) const {
  if (on == is_on(now)) return *this;
  if (!on) return Vacation{began_at, now, used_before};
  if (used(now) >= kVacationAllowance)
    return refuse(Code::kNotNow, tr("you have used all of this year's vacation"),
                  "no_vacation_left");
  return Vacation{now, now + kVacationAllowance - used(now), used(now)};
}

}  // namespace parlor
