#include <cmath>

#include "server/api/route.h"
#include "server/tables/requests.h"
#include "server/tables/sql/listings.h"
#include "server/tables/stream.h"

namespace parlor {
namespace {

constexpr double kLongestWait = 300;
constexpr Millis kDeclinedShownFor = 7 * kDay;
constexpr std::size_t kMostDeclinedShown = 10;

struct JoinJson : IgnoresUnknownFields {
  json::Omittable<std::string> contribution;
};
BOOST_DESCRIBE_STRUCT(JoinJson, (), (contribution))

struct BotChoiceJson {
  json::Omittable<std::string> bot;
};
BOOST_DESCRIBE_STRUCT(BotChoiceJson, (), (bot))

struct PromptStateJson : OutcomeJson {
  GameStatus status;
  std::optional<Prompt> prompt;
};
BOOST_DESCRIBE_STRUCT(PromptStateJson, (OutcomeJson), (status, prompt))

struct DeclinedJson {
  std::string id, game;
  PlayerJson by;
  Millis at;
};
BOOST_DESCRIBE_STRUCT(DeclinedJson, (), (id, game, by, at))

struct MyGamesJson {
  std::vector<ListingJson> games;
  bool more;
  Millis now;
  std::vector<DeclinedJson> declined;
};
BOOST_DESCRIBE_STRUCT(MyGamesJson, (), (games, more, now, declined))

std::shared_ptr<Table> table_of(const Call& call) { return call.app.tables.find(call.id); }

std::string invitation(const Call& call, std::string_view game) {
  return fmt::format("{}/t/{}", call.base_url, game);
}

bool wants_details(const Call& call) { return call.request.parameter("details") == "true"; }

Async<StateJson> as_json(const Call& call, Async<State> operation) {
  const State state = co_await std::move(operation);
  co_return state_json(state, invitation(call, state.id), wants_details(call));
}

Async<StateJson> create_table(Call& call, OrderJson order) {
  const TableRequest request = co_await table_request_from(std::move(order));
  const auto is_bot = [](const std::string& seat) { return seat.starts_with("bot:"); };
  if (request.from || std::ranges::all_of(request.seats, is_bot))
    co_await call.limits.admit(RateLimit::kUnplayed, call.request.address,
                               call.app.loop->monotonic());
  co_return co_await as_json(call, call.app.tables.create(call.player(), request));
}

Async<StateJson> show_table(Call& call) {
  return as_json(call, table_of(call)->state_for(call.player_id()));
}

Async<StateJson> join_table(Call& call, JoinJson body) {
  const Entry join{entry::Join{.contribution = body.contribution.value_or("")}, call.player()};
  co_await table_of(call)->submit(join);
  co_return co_await show_table(call);
}

Async<StateJson> add_bots(Call& call, BotChoiceJson body) {
  co_await call.app.tables.fill_with_bots(call.id, call.player().id, body.bot.value_or(""));
  co_return co_await show_table(call);
}

Async<StateJson> ask_for_rematch(Call& call) {
  return as_json(call, call.app.tables.rematch(call.id, call.player()));
}

Async<PromptStateJson> await_prompt(Call& call) {
  const auto seconds = parse_number<double>(call.request.parameter("wait").value_or("0"));
  if (!seconds || std::isnan(*seconds) || *seconds < 0)
    co_return refuse(Code::kMalformed, plain("wait is a number of seconds, 0 or more"));
  const auto timeout = static_cast<Millis>(std::min(*seconds, kLongestWait) * kSecond);
  Update update = co_await table_of(call)->await_prompt(call.player().id, timeout);
  co_return PromptStateJson{outcome_json(update.outcome), update.status, std::move(update.prompt)};
}

template <class Request>
Async<OkJson> submit_entry(Call& call, Request request) {
  Entry entry = co_await entry_from(std::move(request), call.player());
  const OkJson ok = ok_json(entry);
  co_await table_of(call)->submit(std::move(entry));
  co_return ok;
}

Async<> open_table_stream(Call& call) {
  co_await upgrade(call, make_table_stream(call.app, call.id, call.caller,
                                           invitation(call, call.id), wants_details(call)));
  // This makes a missing game a plain 404.
  co_await table_of(call)->inspect();
  co_return {};
}

MyGamesJson read_my_games(Connection& db, PlayerId player, std::size_t offset, Millis now) {
  auto games = games_of(db, player, offset, kRowsInAPage + 1);
  const bool more = cut_to_page(games);
  MyGamesJson page{listings_json(games, player), more, now};
  for (const DeclinedTable& table :
       declined_tables(db, player, now - kDeclinedShownFor, kMostDeclinedShown))
    page.declined.push_back({table.public_id, table.kind, player_json(table.by), table.at});
  return page;
}

Async<MyGamesJson> list_my_games(Call& call) {
  const std::size_t offset = co_await offset_of(call);
  co_return co_await call.db().read(read_my_games, call.player().id, offset, call.now());
}

void add_table_routes(Routes& routes) {
  constexpr std::string_view kDetails = "Adds the commands that the caller may send, and the like";
  routes.pages.emplace_back("/t/*");
  routes.add("POST /games", "Make a table", create_table)
      .for_players()
      .limited(RateLimit::kCreation)
      .takes<bool>("details", kDetails)
      .answers(201)
      .may_fail({403, 404, 409, 422});
  routes.add("GET /games/{id}", "The state, as the caller may see it", show_table)
      .takes<bool>("details", kDetails);
  routes
      .add("POST /games/{id}/join",
           "Take the seat that is kept for the caller, or the first open one", join_table)
      .for_players()
      .takes<bool>("details", kDetails)
      .may_fail({403, 409, 422, 429});
  routes.add("POST /games/{id}/bots", "Fill the empty seats with bots", add_bots)
      .for_players()
      .takes<bool>("details", kDetails)
      .may_fail({403, 409, 422});
  routes
      .add("POST /games/{id}/rematch",
           "The table that follows a finished game, with a seat kept for each of its players",
           ask_for_rematch)
      .for_players()
      .limited(RateLimit::kCreation)
      .takes<bool>("details", kDetails)
      .may_fail({403, 409, 422});
  routes.add("GET /games/{id}/prompt", "Wait for a prompt or for the end", await_prompt)
      .for_players()
      .takes<double>("wait", "Seconds; at most 300 are waited");
  routes.add("POST /games/{id}/actions", "Answer a prompt", submit_entry<ActionRequestJson>)
      .for_players()
      .may_fail({403, 409, 422});
  routes.add("POST /games/{id}/commands", "Give a command", submit_entry<CommandRequestJson>)
      .for_players()
      .may_fail({403, 409, 422, 429});
  routes
      .add("GET /games/{id}/stream", "A WebSocket with a snapshot and then updates",
           open_table_stream)
      .answers(101)
      .takes<bool>("details", kDetails);
  routes
      .add("GET /me/games",
           "The caller's games, fifty at a time, those that wait for the caller first",
           list_my_games)
      .for_players()
      .limited(RateLimit::kLookup)
      .takes<int>("offset");
  describe_stream_messages(routes);
  for (const Rules* rules : routes.registry) {
    for (const std::string& name : command_names(*rules))
      routes.enumerations["Command"].insert(name);
  }
}

}  // namespace

Feature tables_feature() { return {.add_routes = add_table_routes}; }

}  // namespace parlor
