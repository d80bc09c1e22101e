#include "server/tables/state/conditional_moves.h"

#include <algorithm>

#include "server/api/route.h"
#include "server/tables/state/refusals.h"

namespace parlor {
namespace {

struct VariationJson {
  Variation actions;
};
BOOST_DESCRIBE_STRUCT(VariationJson, (), (actions))

struct ConditionalMovesJson {
  static constexpr std::string_view kDescription =
      "`move` is how many actions the game has had. Each variation goes on from there.";
  std::int64_t move = 0;
  std::vector<VariationJson> variations;
};
BOOST_DESCRIBE_STRUCT(ConditionalMovesJson, (), (move, variations))

Async<ConditionalMovesJson> show_conditional_moves(Call& call) {
  const TableState* const table = co_await call.app.tables.find(call.id)->inspect();
  const Viewer seat = table->seats.seat_of(call.player().id);
  if (!seat) co_return no_seat();
  ConditionalMovesJson answer{table->match.moves()};
  for (Variation& actions : table->conditional_moves.of(*seat))
    answer.variations.push_back({std::move(actions)});
  co_return answer;
}

Async<ConditionalMovesJson> set_conditional_moves(Call& call, ConditionalMovesJson body) {
  std::vector<Variation> variations(body.variations.size());
  std::ranges::transform(body.variations, variations.begin(), &VariationJson::actions);
  const entry::Conditional kind = co_await conditional_entry(variations, body.move);
  const Entry entry{kind, call.player()};
  co_await call.app.tables.find(call.id)->submit(entry);
  co_return co_await show_conditional_moves(call);
}

void add_conditional_move_routes(Routes& routes) {
  routes
      .add("GET /games/{id}/conditional-moves", "The caller's prepared answers",
           show_conditional_moves)
      .for_players()
      .may_fail({403});
  routes
      .add("PUT /games/{id}/conditional-moves", "Replace the caller's prepared answers",
           set_conditional_moves)
      .for_players()
      .limited(RateLimit::kLookup)
      .may_fail({403, 409, 413, 422});
}

}  // namespace

Feature conditional_moves_feature() { return {.add_routes = add_conditional_move_routes}; }

}  // namespace parlor
