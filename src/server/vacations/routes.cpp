#include "server/api/route.h"

namespace parlor {
namespace {

struct VacationJson {
  static constexpr std::string_view kDescription =
      "`until` is when the vacation ends by itself. `left` and `allowance` are this year's, in "
      "milliseconds.";
  bool on;
  std::optional<Millis> until;
  Millis left;
  Millis allowance = kVacationAllowance;
};
BOOST_DESCRIBE_STRUCT(VacationJson, (), (on, until, left, allowance))

struct VacationSwitchJson {
  bool on;
};
BOOST_DESCRIBE_STRUCT(VacationSwitchJson, (), (on))

VacationJson vacation_json(const Vacation& vacation, Millis now) {
  const bool on = vacation.is_on(now);
  return {on, on ? std::optional(vacation.ends_at) : std::nullopt,
          kVacationAllowance - vacation.used(now)};
}

Async<VacationJson> show_vacation(Call& call) {
  const Vacation vacation = co_await call.app.vacations.of(call.player().id);
  co_return vacation_json(vacation, call.now());
}

Async<VacationJson> set_vacation(Call& call, VacationSwitchJson body) {
  const Vacation vacation = co_await call.app.vacations.set(call.player().id, body.on);
  co_return vacation_json(vacation, call.now());
}

void add_vacation_routes(Routes& routes) {
  routes
      .add("GET /me/vacation", "Whether the caller is on vacation, and how much is left",
           show_vacation)
      .for_players();
  routes
      .add("PUT /me/vacation", "Stop or restart the caller's clock in all games at days a move",
           set_vacation)
      .for_players()
      .limited(RateLimit::kLookup)
      .may_fail({409});
}

}  // namespace

Feature vacations_feature() {
  return {.add_routes = add_vacation_routes, .on_player_deleted = erase_vacation};
}

}  // namespace parlor
