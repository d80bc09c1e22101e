#include "server/drills/drill.h"

namespace parlor {
namespace {

Refused mistakes_need_login() {
  return refuse(Code::kUnauthorized, tr("log in to practise your own mistakes"));
}

Async<NextDrillJson> show_next_drill(Call& call) {
  const Rules* const rules = co_await rules_in_query(call);
  const std::string_view kind = call.request.parameter("kind").value_or("mistakes");
  if (kind == "puzzles" || kind == "daily")
    co_return co_await next_puzzle(call, *rules, kind == "daily");
  if (kind != "mistakes")
    co_return refuse(Code::kMalformed, plain("kind is mistakes, puzzles or daily"));
  if (!call.caller) co_return mistakes_need_login();
  co_return co_await next_mistake(call, *rules);
}

Async<DrillVerdictJson> answer_drill(Call& call, DrillAnswerJson body) {
  if (body.action.has_value() == body.give_up)
    co_return refuse(Code::kMalformed, plain("an answer has either action or give_up"));
  if (call.id.empty() || !is_digit(call.id.front()))
    co_return co_await answer_puzzle(call, body.action);
  if (!call.caller) co_return mistakes_need_login();
  co_return co_await answer_mistake(call, body.action);
}

void add_drill_routes(Routes& routes) {
  routes
      .add("GET /drills/next", "The next of the caller's mistakes to practise, or the next puzzle",
           show_next_drill)
      .for_members()
      .limited(RateLimit::kReplay)
      .takes("game")
      .takes("kind", "mistakes, puzzles or daily")
      .takes("leak", "Only mistakes of this leak")
      .takes("from", "Only mistakes of the game with this id")
      .takes<int>("move", "With from, this mistake, even if it is not due")
      .takes("theme", "Only puzzles with this theme")
      .takes("after", "The id of a puzzle to pass over")
      .may_fail({422});
  routes.add("POST /drills/{id}", "Answer a drill", answer_drill)
      .for_members()
      .limited(RateLimit::kReplay)
      .may_fail({422});
}

void forget_drills(Connection& db, PlayerId player) {
  for (const char* table : {"mistake_drill", "puzzle_attempt", "puzzle_rating"})
    db.run(db.keep(fmt::format("DELETE FROM {} WHERE player_id = ?", table)), player);
}

}  // namespace

Feature drills_feature() {
  return {.add_routes = add_drill_routes, .on_player_deleted = forget_drills};
}

}  // namespace parlor
