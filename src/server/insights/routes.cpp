#include "base/date.h"
#include "server/api/wording.h"
#include "server/insights/insights.h"

namespace parlor {
namespace {

struct OwnMistakeJson {
  static constexpr std::string_view kDescription =
      "`id` is the game's. The better action is left out.";
  std::string id;
  int move;
  Millis played_at;
  std::string leak;
  double result_loss;
  std::vector<std::string> opponents;
};
BOOST_DESCRIBE_STRUCT(OwnMistakeJson, (), (id, move, played_at, leak, result_loss, opponents))

struct OwnMistakesJson {
  std::vector<OwnMistakeJson> mistakes;
  bool more;
};
BOOST_DESCRIBE_STRUCT(OwnMistakesJson, (), (mistakes, more))

/// Sets `time` to so many days after the start of the parameter's day, if it is given.
Result<> read_day(const Call& call, std::string_view name, int days_later, Millis& time) {
  const auto text = call.request.parameter(name);
  if (!text) return {};
  const auto date = parse_date(*text);
  if (!date)
    return refuse(Code::kMalformed,
                  tr("{field} is a day such as 2027-01-31, not {given}", name, in_quotes(*text)));
  time = (std::chrono::sys_days(*date).time_since_epoch().count() + days_later) * kDay;
  return {};
}

Result<GameFilter> game_filter_in(const Call& call, const Rules& rules) {
  const auto variant = call.request.text_parameter("rules");
  if (!variant) return propagate(variant);
  GameFilter filter{
      .player = call.player().id, .kind = std::string(rules.name), .variant = *variant};
  if (const auto source = call.request.parameter("source")) {
    if (source != "played" && source != "imported")
      return refuse(Code::kMalformed, plain("source is played or imported"));
    filter.is_imported = source == "imported";
  }
  return read_day(call, "from", 0, filter.since)
      .and_then([&] { return read_day(call, "to", 1, filter.until); })
      .map([&filter] { return filter; });
}

Async<InsightsJson> show_insights(Call& call) {
  const Rules* const rules = co_await rules_in_query(call);
  const GameFilter filter = co_await game_filter_in(call, *rules);
  co_await call.app.own_games.enrol(filter.player);
  const InsightRows rows = co_await call.db().read(read_insight_rows, filter);
  co_return co_await call.app.loop->run_in(Lane::kRequests, [&] {
    return insights_from(rows, *rules, filter.variant, wording_for(call));
  });
}

Async<OwnMistakesJson> list_mistakes(Call& call) {
  const Rules* const rules = co_await rules_in_query(call);
  const GameFilter filter = co_await game_filter_in(call, *rules);
  const std::size_t offset = co_await offset_of(call);
  const std::string leak = co_await call.request.text_parameter("leak");
  co_await call.app.own_games.enrol(filter.player);
  auto rows = co_await call.db().read(list_own_mistakes, filter, leak, offset, kRowsInAPage + 1);
  OwnMistakesJson page{.more = cut_to_page(rows)};
  for (const OwnMistake& row : rows)
    page.mistakes.push_back(
        {row.public_id, row.move, row.played_at, row.leak, row.result_loss, row.opponents});
  co_return page;
}

Route& with_game_filter(Route& route) {
  return route.for_players()
      .limited(RateLimit::kReplay)
      .takes("game")
      .takes("from", "The first day, in UTC")
      .takes("to", "The last day")
      .takes("source", "played or imported")
      .takes("rules", "The name of one of the variants")
      .may_fail({422});
}

void add_insight_routes(Routes& routes) {
  routes.pages.insert(routes.pages.end(), {"/study", "/study/*"});
  with_game_filter(routes.add("GET /me/insights",
                              "The caller's statistics, trends and leaks in one kind of game",
                              show_insights));
  with_game_filter(routes.add("GET /me/mistakes",
                              "The caller's mistakes, the costliest first, fifty at a time",
                              list_mistakes))
      .takes("leak")
      .takes<int>("offset");
}

}  // namespace

Feature insights_feature() { return {.add_routes = add_insight_routes}; }

}  // namespace parlor
