#include "server/tables/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/gzip.h"
#include "base/text.h"
#include "net/address.h"
#include "server/api/route.h"
#include "server/tables/stream.h"
#include "net/wire/requests.h"
#include "server/rules/rules.h"
#include "records/record.h"

namespace parlor::net {
namespace {

constexpr double kLongestWait = 300;

std::shared_ptr<Table> table_of(const Call& call) { return call.club->tables().find(call.id); }

std::string invite_to(std::string_view base_url, std::string_view game) {
  return fmt::format("{}/t/{}", base_url, game);
}

Reply<State> state_reply(const Call& call, int status) {
  return call.reply([base = call.base_url, status](const State& state) {
    return Response{.status = status, .body = state_body(state, invite_to(base, state.id))};
  });
}

Reply<> then_state(const Call& call) {
  return or_refuse(state_reply(call, 200),
                   [table = table_of(call), player = call.player_id()](const Reply<State>& done) {
                     table->state_for(player, done);
                   });
}

void list_rules(const Call& call) {
  call.respond({.body = rules_body(call.club->services().registry)});
}

void show_tiles(const Call& call) {
  const auto rules = find_rules(call.club->services().registry, call.id);
  if (!rules || (*rules)->line_protocol.tiles_as_json == nullptr) {
    return call.refuse({Code::kNotFound, "there is no game " + in_quotes(call.id) + " with tiles"});
  }
  call.respond({.body = (*rules)->line_protocol.tiles_as_json()});
}

void create_game(const Call& call) {
  Fields fields(call.request.body);
  const auto order = read_order(fields);
  if (!order) return call.refuse(order.error());
  const auto is_bot = [](const std::string& seat) { return seat.starts_with("bot:"); };
  if (order->from || std::ranges::all_of(order->seats, is_bot)) {
    const auto admitted = call.limits->admit(Limits::Counts::kUnplayed, call.request.address,
                                             call.club->services().loop->monotonic());
    if (!admitted) return call.refuse(admitted.error());
  }
  call.club->tables().create(call.caller->player, *order, state_reply(call, 201));
}

void show_game(const Call& call) {
  table_of(call)->state_for(call.player_id(), state_reply(call, 200));
}

void join_game(const Call& call) {
  Fields fields(call.request.body);
  Entry join{.type = std::string(Entry::kJoin), .player = call.caller->player};
  if (fields.has("contribution")) join.detail = fields.text("contribution");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  table_of(call)->submit(std::move(join), then_state(call));
}

void add_bots(const Call& call) {
  Fields fields(call.request.body);
  std::string bot = fields.has("bot") ? fields.text("bot") : "";
  fields.refuse_others();
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->tables().fill_with_bots(call.id, call.caller->player.id, std::move(bot),
                                     then_state(call));
}

void rematch(const Call& call) {
  call.club->tables().rematch(call.id, call.caller->player, state_reply(call, 200));
}

void await_prompt(const Call& call) {
  const auto seconds = parse_number<double>(call.request.parameter("wait").value_or("0"));
  if (!seconds || std::isnan(*seconds) || *seconds < 0) {
    return call.refuse({Code::kMalformed, "wait is a number of seconds, 0 or more"});
  }
  table_of(call)->await_prompt(
      call.caller->player.id, static_cast<Millis>(std::min(*seconds, kLongestWait) * 1000),
      call.reply([](const Update& update) { return Response{.body = prompt_body(update)}; }));
}

template <Result<Entry> (*kRead)(Fields&, const Player&)>
void submit(const Call& call) {
  Fields fields(call.request.body);
  const auto entry = kRead(fields, call.caller->player);
  if (!entry) return call.refuse(entry.error());
  table_of(call)->submit(*entry,
                         call.reply([ok = ok_message(*entry)] { return Response{.body = ok}; }));
}

void show_record(const Call& call) {
  const std::string format(call.request.parameter("format").value_or(kOwnFormat));
  call.club->record(call.id, format, call.reply([](const std::string& record) {
    return Response{.content_type = "text/plain; charset=utf-8", .body = record};
  }));
}

void show_verdict(const Call& call) {
  call.club->verify(call.id, call.reply([](const Result<>& verdict) {
    return Response{.body = verdict_body(verdict)};
  }));
}

/// A whole game's events come to megabytes, so they are written and packed off the loop.
Reply<History> send_history(const Call& call) {
  const Reply<Response> send = call.reply([](const Response& response) { return response; });
  return or_refuse(send, [services = call.club->services(), packed = call.request.takes_gzip()](
                             History history, const Reply<Response>& done) {
    services.offload<Response>(
        [history = std::move(history), packed] {
          const std::string body = history_body(history);
          if (!packed) return Response{.body = body};
          return Response{.body = gzip(body), .headers = {{"Content-Encoding", "gzip"}}};
        },
        done);
  });
}

void show_history(const Call& call) {
  const auto named = call.request.parameter("seat");
  const Viewer seat = named ? parse_number<Seat>(*named) : kSpectator;
  if (named && !seat) return call.refuse({Code::kMalformed, "seat is a number, from 0"});
  call.club->history(call.id, call.player_id(), seat, send_history(call));
}

template <bool kRequests>
void show_review(const Call& call) {
  const Reply<Response> send = call.reply([](const Response& response) { return response; });
  const auto write = [services = call.club->services()](ReviewState review,
                                                        const Reply<Response>& done) {
    if (review.decisions.empty()) return done(Response{.body = review_body(review)});
    services.offload<Response>(
        [review = std::move(review)] { return Response{.body = review_body(review)}; }, done);
  };
  call.club->reviews().state_of(
      call.id, kRequests ? std::optional(subscriber_of(call.request.address)) : std::nullopt,
      or_refuse(send, write));
}

void open_stream(const Call& call) {
  if (!call.request.wants_websocket)
    return call.refuse({Code::kMalformed, "this route is a WebSocket"});
  // Loaded first, so that a game that is not there is a plain 404.
  table_of(call)->load(call.reply(
      [stream = make_stream(*call.club, call.id, call.caller, invite_to(call.base_url, call.id))] {
        return Response{.conversation = stream};
      }));
}

using Needs = Route::Needs;

constexpr std::array kGameRoutes = {
    Route{"GET", "/rules", list_rules},
    Route{"GET", "/rules/{id}/tiles", show_tiles},
    Route{"POST", "/games", create_game, Needs::kLogin, Route::Counts::kCreation},
    Route{"GET", "/games/{id}", show_game},
    Route{"POST", "/games/{id}/join", join_game, Needs::kLogin},
    Route{"POST", "/games/{id}/bots", add_bots, Needs::kLogin},
    Route{"POST", "/games/{id}/rematch", rematch, Needs::kLogin, Route::Counts::kCreation},
    Route{"GET", "/games/{id}/prompt", await_prompt, Needs::kLogin},
    Route{"POST", "/games/{id}/actions", submit<read_action>, Needs::kLogin},
    Route{"POST", "/games/{id}/commands", submit<read_command>, Needs::kLogin},
    Route{"GET", "/games/{id}/record", show_record, Needs::kNobody, Route::Counts::kReplay},
    Route{"GET", "/games/{id}/verify", show_verdict, Needs::kNobody, Route::Counts::kReplay},
    Route{"GET", "/games/{id}/history", show_history, Needs::kNobody, Route::Counts::kReplay},
    Route{"GET", "/games/{id}/review", show_review<false>, Needs::kNobody, Route::Counts::kLookup},
    Route{"POST", "/games/{id}/review", show_review<true>, Needs::kNobody,
          Route::Counts::kCreation},
    Route{"GET", "/games/{id}/stream", open_stream},
};

}  // namespace

std::span<const Route> game_routes() { return kGameRoutes; }

}  // namespace parlor::net
