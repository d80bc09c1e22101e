#include "engine/events_json.h"
#include "records/writer.h"
#include "server/api/route.h"
#include "server/replays/replays.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

struct VerdictJson {
  bool ok;
  json::Omittable<std::string> error;
  /// The same, in the form that can be translated.
  json::Omittable<ErrorJson> cause;
};
BOOST_DESCRIBE_STRUCT(VerdictJson, (), (ok, error, cause))

struct HistoryJson {
  static constexpr std::string_view kDescription =
      "`moves` is for a finished game: how many actions had been made at each frame.";
  std::vector<EventList> frames;
  json::Omittable<std::vector<int>> moves;
};
BOOST_DESCRIBE_STRUCT(HistoryJson, (), (frames, moves))

Async<> show_record(Call& call) {
  const std::string format(call.request.parameter("format").value_or(kParlorFormat));
  call.response.content_type = "text/plain; charset=utf-8";
  call.response.body = co_await with_stored_game(call.app, call.id, [&](const StoredGame& game) {
    return record_of(call.app.registry, game, format, false);
  });
  co_return {};
}

Async<VerdictJson> show_verdict(Call& call) {
  const Result<> verdict = co_await with_stored_game(
      call.app, call.id,
      [&](const StoredGame& game) { return verify_stored_game(call.app.registry, game); });
  if (verdict) co_return VerdictJson{true};
  co_return VerdictJson{false, verdict.error().message.english(), error_json(verdict.error())};
}

std::string history_text(const History& history) {
  HistoryJson answer;
  std::ranges::transform(history.frames, std::back_inserter(answer.frames), event_list);
  if (!history.moves.empty()) answer.moves = history.moves;
  return json::to_string(answer);
}

/// A whole game's events come to megabytes, so they are written off the loop.
Async<json::Raw<HistoryJson>> show_history(Call& call) {
  const auto named = call.request.parameter("seat");
  const Viewer seat = named ? parse_number<Seat>(*named) : kSpectator;
  if (named && !seat) co_return refuse(Code::kMalformed, plain("seat is a number, from 0"));
  const auto player = call.player_id();
  co_return co_await with_stored_game(call.app, call.id, [&](const StoredGame& game) {
    return history_of(call.app.registry, game, player, seat).map([](const History& history) {
      return json::Raw<HistoryJson>{history_text(history)};
    });
  });
}

void add_replay_routes(Routes& routes) {
  Route& record = routes.add("GET /games/{id}/record", "The game as a text record", show_record)
                      .limited(RateLimit::kReplay)
                      .takes("format", "A Format")
                      .may_fail({403, 422});
  record.response_type = "text/plain";
  record.response_schema = json::schema_of<std::string>;
  routes
      .add("GET /games/{id}/verify", "Whether the game's record verifies, its commitment included",
           show_verdict)
      .limited(RateLimit::kReplay)
      .may_fail({403});
  routes
      .add("GET /games/{id}/history", "Every change of the caller's view, from the start",
           show_history)
      .limited(RateLimit::kReplay)
      .takes<int>("seat", "Another seat's view, of a finished game")
      .may_fail({403});
}

}  // namespace

Feature replays_feature() { return {.add_routes = add_replay_routes}; }

}  // namespace parlor
