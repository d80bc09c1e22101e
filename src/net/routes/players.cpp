#include <array>

#include "server/accounts/cookies.h"
#include "server/api/route.h"
#include "net/wire/accounts.h"
#include "net/wire/fields.h"
#include "server/tables/json.h"

namespace parlor::net {
namespace {

void add_guest(const Call& call) {
  Fields fields(call.request.body);
  const std::string name = fields.text("name");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->players().add_guest(name, welcome(call), device_of(call.request));
}

void add_account(const Call& call) {
  Fields fields(call.request.body);
  const std::string name = fields.text("name");
  const std::string password = fields.text("password");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->players().add_account(name, password, call.caller, welcome(call),
                                   device_of(call.request));
}

void log_in(const Call& call) {
  Fields fields(call.request.body);
  const bool by_link = fields.has("link");
  const std::string name = by_link ? "" : fields.text("name");
  const std::string secret = fields.text(by_link ? "link" : "password");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  const std::string device = device_of(call.request);
  if (by_link) return call.club->players().redeem_link(secret, welcome(call), device);
  const auto guess =
      call.limits->guess(name, call.request.address, call.club->services().loop->monotonic());
  if (!guess) return call.refuse(guess.error());
  call.club->players().log_in(name, secret, judging(*call.limits, *guess, welcome(call)), device);
}

void log_out(const Call& call) { call.club->accounts().log_out(*call.caller, farewell(call)); }

void make_link(const Call& call) {
  const Millis expires_at = call.club->services().loop->now() + kLinkLifetime;
  call.club->players().make_link(
      call.caller->player.id,
      call.reply([base = call.base_url, expires_at](const std::string& code) {
        // After the #, the code reaches no log and no link preview.
        return Response{.status = 201, .body = link_body(code, base + "/link#" + code, expires_at)};
      }));
}

void show_me(const Call& call) {
  Club& club = *call.club;
  club.post_office().mailbox_of(
      call.caller, call.reply([&club, caller = call.caller](const Mailbox& mailbox) {
        return Response{.body = me_body(caller, mailbox, club.post_office().is_open(),
                                        club.players().admission())};
      }));
}

void list_my_games(const Call& call) {
  const auto offset = offset_of(call);
  if (!offset) return call.refuse(offset.error());
  const PlayerId player = call.caller->player.id;
  const auto write = [player, loop = call.club->services().loop](auto games, bool more) {
    return listing_body(games, player, more, loop->now());
  };
  call.club->services().store->games_of(player, *offset, kRowsInAPage + 1,
                                        page_reply<GameListing>(call, write));
}

using Needs = Route::Needs;
using Counts = Route::Counts;

constexpr std::array kPlayerRoutes = {
    Route{"POST", "/guests", add_guest, Needs::kNobody, Counts::kCreation},
    Route{"POST", "/accounts", in_person<add_account>, Needs::kNobody, Counts::kPassword},
    Route{"POST", "/sessions", log_in, Needs::kNobody, Counts::kPassword},
    Route{"DELETE", "/sessions/current", log_out, Needs::kLogin},
    Route{"POST", "/links", in_person<make_link>, Needs::kLogin, Counts::kCreation},
    Route{"GET", "/me", show_me},
    Route{"GET", "/me/games", list_my_games, Needs::kLogin, Counts::kLookup},
};

}  // namespace

std::span<const Route> player_routes() { return kPlayerRoutes; }

}  // namespace parlor::net
