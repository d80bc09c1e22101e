#include "net/wire/company.h"

#include <array>

#include "base/text.h"
#include "server/api/route.h"
#include "server/tables/stream.h"
#include "net/wire/fields.h"

namespace parlor::net {
namespace {

constexpr std::size_t kTablesInTheLobby = 50;

CompanyStore& company_of(const Call& call) { return call.club->services().store->company(); }

Result<PlayerId> player_named_by(const Call& call) {
  const auto player = parse_number<PlayerId>(call.id);
  if (!player)
    return refuse(Code::kMalformed, "a player's id is a number, not " + in_quotes(call.id));
  return *player;
}

/// The lobby's routes have no id, and neither has its room.
void read_chat(const Call& call) {
  call.club->chat().read(call.id, call.player_id(), call.reply([](const auto& messages) {
    return Response{.body = chat_body(messages)};
  }));
}

void write_chat(const Call& call) {
  Fields fields(call.request.body);
  const std::string text = fields.text("text");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->chat().say(call.id, call.caller->player, text, call.reply([](const auto& message) {
    return Response{.status = 201, .body = chat_message(message)};
  }));
}

void show_lobby(const Call& call) {
  company_of(call).lobby(kTablesInTheLobby, call.reply([](const LobbyGames& games) {
    return Response{.body = lobby_body(games)};
  }));
}

void open_lobby_stream(const Call& call) {
  if (!call.request.wants_websocket)
    return call.refuse({Code::kMalformed, "this route is a WebSocket"});
  call.respond({.conversation = make_lobby_stream(*call.club, call.caller)});
}

void show_ratings(const Call& call) {
  company_of(call).seat_ratings(
      call.id, call.reply([](const auto& seats) { return Response{.body = ratings_body(seats)}; }));
}

void show_leaderboard(const Call& call) {
  if (const auto rules = find_rules(call.club->services().registry, call.id); !rules)
    return call.refuse({Code::kNotFound, rules.error().message});
  const auto offset = offset_of(call);
  if (!offset) return call.refuse(offset.error());
  company_of(call).leaders(call.id, *offset, kRowsInAPage + 1,
                           page_reply<Leader>(call, leaderboard_body));
}

void show_profile(const Call& call) {
  const auto player = player_named_by(call);
  if (!player) return call.refuse(player.error());
  const Registry registry = call.club->services().registry;
  company_of(call).profile(*player, call.reply([registry](const Profile& profile) {
    return Response{.body = profile_body(registry, profile)};
  }));
}

void list_past_games(const Call& call) {
  const auto player = player_named_by(call);
  if (!player) return call.refuse(player.error());
  const auto offset = offset_of(call);
  if (!offset) return call.refuse(offset.error());
  const auto write = [player = *player, reader = call.player_id()](auto games, bool more) {
    return past_games_body(games, player, reader, more);
  };
  company_of(call).past_games(*player, *offset, kRowsInAPage + 1,
                              page_reply<PastGame>(call, write));
}

constexpr std::array kCompanyRoutes = {
    Route{"GET", "/games/{id}/chat", read_chat, Route::Needs::kMember},
    Route{"POST", "/games/{id}/chat", write_chat, Route::Needs::kLogin, Route::Counts::kMessage},
    Route{"GET", "/games/{id}/ratings", show_ratings},
    Route{"GET", "/lobby", show_lobby, Route::Needs::kMember, Route::Counts::kLookup},
    Route{"GET", "/lobby/chat", read_chat, Route::Needs::kMember},
    Route{"POST", "/lobby/chat", write_chat, Route::Needs::kLogin, Route::Counts::kMessage},
    Route{"GET", "/lobby/stream", open_lobby_stream, Route::Needs::kMember},
    Route{"GET", "/leaderboards/{id}", show_leaderboard, Route::Needs::kMember,
          Route::Counts::kLookup},
    Route{"GET", "/players/{id}", show_profile, Route::Needs::kMember, Route::Counts::kLookup},
    Route{"GET", "/players/{id}/games", list_past_games, Route::Needs::kMember,
          Route::Counts::kLookup},
};

}  // namespace

std::span<const Route> company_routes() { return kCompanyRoutes; }

}  // namespace parlor::net
