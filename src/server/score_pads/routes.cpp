#include <boost/json/serialize.hpp>

#include "engine/options_json.h"
#include "server/accounts/names.h"
#include "server/api/route.h"
#include "server/score_pads/pads.h"
#include "server/tables/json.h"

namespace parlor {
namespace score_pads {

BOOST_DESCRIBE_STRUCT(PadTournament, (), (id, table, ends_at))

namespace {

struct NewPadJson {
  std::string game;
  std::vector<std::string> names;
  json::Omittable<GivenOptions> options;
  bool rated = false;
};
BOOST_DESCRIBE_STRUCT(NewPadJson, (), (game, names, options, rated))

struct PadConfirmationJson {
  static constexpr std::string_view kDescription =
      "`scores` are the final ones that the caller has seen.";
  std::int64_t seat = 0;
  std::vector<double> scores;
};
BOOST_DESCRIBE_STRUCT(PadConfirmationJson, (), (seat, scores))

struct PadSeatJson {
  std::string name;
  std::optional<PlayerJson> player;
};
BOOST_DESCRIBE_STRUCT(PadSeatJson, (), (name, player))

struct PadEndJson {
  std::vector<double> scores;
  int sticks;
  std::vector<ResultJson> results;
};
BOOST_DESCRIBE_STRUCT(PadEndJson, (), (scores, sticks, results))

struct ScorePadJson {
  static constexpr std::string_view kDescription =
      "`state` has the game's own form. Outside a tournament, a seat has a `player` once they have "
      "confirmed the result.";
  std::string id, link;
  std::string_view game;
  Options options;
  bool rated, recorded;
  std::vector<PadSeatJson> seats;
  std::size_t rounds;
  json::Raw<AnyObject> state;
  std::optional<PadEndJson> end;
  std::optional<PadTournament> tournament;
  Millis now;
};
BOOST_DESCRIBE_STRUCT(ScorePadJson, (),
                      (id, link, game, options, rated, recorded, seats, rounds, state, end,
                       tournament, now))

Result<ScorePadJson> pad_json(const Pad& pad, const std::string& base_url, Millis now) {
  const auto state = pad.state();
  if (!state) return propagate(state);
  ScorePadJson json{.id = pad.public_id,
                    .link = fmt::format("{}/pad/{}", base_url, pad.public_id),
                    .game = pad.rules->name,
                    .options = pad.setup.options,
                    .rated = pad.rated,
                    .recorded = pad.is_recorded,
                    .rounds = pad.rounds.size(),
                    .state = {state->json},
                    .tournament = pad.tournament,
                    .now = now};
  for (const Player& player : pad.players)
    json.seats.push_back(
        {player.name, player.id == 0 ? std::nullopt : std::optional(player_json(player))});
  if (const auto& scores = state->final_scores) {
    const auto outcome = outcome_at_real_table(*pad.rules, pad.setup, *scores);
    if (!outcome) return propagate(outcome);
    json.end = {scores->scores, scores->sticks, outcome_json(*outcome).results.value()};
  }
  return json;
}

Async<ScorePadJson> show_pad(Call& call) {
  const Pad pad = co_await call.db().read(load_pad, call.app.registry, call.id);
  co_return pad_json(pad, call.base_url, call.now());
}

/// Runs `change(db, pad)` in a transaction, and answers with the pad.
template <class Change>
Async<ScorePadJson> change_pad(Call& call, Change change) {
  return call.db().write([change, registry = call.app.registry, id = call.id,
                          base_url = call.base_url, now = call.now()](Connection& db) {
    return load_pad(db, registry, id)
        .and_then([&](const Pad& pad) { return change(db, pad); })
        .and_then([&] { return load_pad(db, registry, id); })
        .and_then([&](const Pad& pad) { return pad_json(pad, base_url, now); });
  });
}

Async<ScorePadJson> create_pad(Call& call, NewPadJson given) {
  const Rules* const rules = co_await find_rules(call.app.registry, given.game);
  std::vector<Player> players(given.names.size());
  for (Seat seat = 0; seat < players.size(); ++seat)
    players[seat].name = co_await clean_name(given.names[seat]);
  const Options options = given.options.value_or(GivenOptions()).values;
  const Millis now = call.now();
  call.id = co_await call.db().write(
      [&](Connection& db) { return insert_pad(db, *rules, players, options, given.rated, now); });
  co_return co_await show_pad(call);
}

Async<ScorePadJson> enter_round(Call& call) {
  return change_pad(call, [body = json::parse_object(call.request.body),
                           number = number_in(call.second_id)](Connection& db, const Pad& pad) {
    return body.and_then([&](const boost::json::value& round) {
      return add_round(db, pad, number, boost::json::serialize(round));
    });
  });
}

Async<ScorePadJson> undo(Call& call) {
  return change_pad(call, [number = number_in(call.second_id)](Connection& db, const Pad& pad) {
    return undo_round(db, pad, number);
  });
}

Async<ScorePadJson> confirm(Call& call, PadConfirmationJson given) {
  return change_pad(call, [given = std::move(given), player = call.player(), now = call.now()](
                              Connection& db, const Pad& pad) {
    return confirm_result(db, pad, given.seat, player, {given.scores}, now);
  });
}

void add_pad_routes(Routes& routes) {
  routes.pages.emplace_back("/pad*");
  routes.add("POST /score-pads", "Make a score pad for a game with real pieces", create_pad)
      .for_players()
      .limited(RateLimit::kCreation)
      .answers(201)
      .may_fail({422});
  routes.add("GET /score-pads/{id}", "A score pad", show_pad)
      .for_members()
      .limited(RateLimit::kLookup);
  Route& enter =
      routes.add("PUT /score-pads/{id}/rounds/{number}", "Enter the next hand", enter_round)
          .for_members()
          .limited(RateLimit::kMessage)
          .may_fail({409, 422});
  enter.request_type = kJsonType;
  enter.request_schema = json::schema_of<AnyObject>;
  routes.add("DELETE /score-pads/{id}/rounds/{number}", "Undo the last hand", undo)
      .for_members()
      .limited(RateLimit::kMessage)
      .may_fail({409});
  routes
      .add("POST /score-pads/{id}/confirm", "Confirm the caller's seat and the final scores",
           confirm)
      .for_players()
      .limited(RateLimit::kMessage)
      .may_fail({409, 422});
  for (const Rules* rules : routes.registry) {
    if (const auto schema = rules->tournament.score_pad.state_schema)
      routes.components.push_back(schema);
  }
}

}  // namespace
}  // namespace score_pads

Feature score_pads_feature() {
  return {.add_routes = score_pads::add_pad_routes,
          .on_player_deleted = score_pads::erase_name_from_pads};
}

}  // namespace parlor
