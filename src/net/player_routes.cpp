#include <fmt/format.h>

#include <array>

#include "core/text.h"
#include "net/fields.h"
#include "net/routes.h"
#include "net/wire.h"

namespace parlor::net {
namespace {

constexpr std::size_t kGamesInAPage = 50;

/// Lax, because an invitation is a link from another site and should find its player signed in.
std::pair<std::string_view, std::string> login_cookie(bool https, std::string_view token,
                                                      Millis lifetime) {
  return {"Set-Cookie", fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}",
                                    kLoginCookie, token, lifetime / 1000, https ? "; Secure" : "")};
}

bool over_https(const Call& call) { return call.request.origin.starts_with("https:"); }

Reply<Welcome> welcome(const Call& call) {
  return call.reply([https = over_https(call)](const Welcome& given) {
    return Response{.status = 201,
                    .body = welcome_body(given),
                    .headers = {login_cookie(https, given.token, kLoginLifetime)}};
  });
}

void add_guest(const Call& call) {
  Fields fields(call.request.body);
  const std::string name = fields.text("name");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->players().add_guest(name, welcome(call));
}

void add_account(const Call& call) {
  Fields fields(call.request.body);
  const std::string name = fields.text("name");
  const std::string password = fields.text("password");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  call.club->players().add_account(name, password, call.caller, welcome(call));
}

void log_in(const Call& call) {
  Fields fields(call.request.body);
  const bool by_link = fields.has("link");
  const std::string name = by_link ? "" : fields.text("name");
  const std::string secret = fields.text(by_link ? "link" : "password");
  if (!fields.verdict()) return call.refuse(fields.verdict().error());
  if (by_link) return call.club->players().redeem_link(secret, welcome(call));
  call.club->players().log_in(name, secret, welcome(call));
}

void log_out(const Call& call) {
  call.club->players().log_out(*call.caller, call.reply([https = over_https(call)] {
    return Response{.body = R"({"type":"ok"})", .headers = {login_cookie(https, "", 0)}};
  }));
}

void make_link(const Call& call) {
  const Millis expires_at = call.club->services().loop->now() + kLinkLifetime;
  call.club->players().make_link(
      call.caller->player.id,
      call.reply([base = call.base_url, expires_at](const std::string& code) {
        // After the #, the code reaches no log and no link preview.
        return Response{.status = 201, .body = link_body(code, base + "/link#" + code, expires_at)};
      }));
}

void show_me(const Call& call) { call.respond({.body = player_body(call.caller)}); }

void list_my_games(const Call& call) {
  const auto offset = parse_number<std::uint32_t>(call.request.parameter("offset").value_or("0"));
  if (!offset) return call.refuse({Code::kMalformed, "offset is a whole number, 0 or more"});
  const PlayerId player = call.caller->player.id;
  call.club->services().store->games_of(
      player, *offset, kGamesInAPage + 1,
      call.reply([player, loop = call.club->services().loop](std::span<const GameListing> games) {
        const bool more = games.size() > kGamesInAPage;
        return Response{.body = listing_body(more ? games.first(kGamesInAPage) : games, player,
                                             more, loop->now())};
      }));
}

using Needs = Route::Needs;
using Counts = Route::Counts;

constexpr std::array kPlayerRoutes = {
    Route{"POST", "/guests", add_guest, Needs::kNobody, Counts::kCreation},
    Route{"POST", "/accounts", add_account, Needs::kNobody, Counts::kPassword},
    Route{"POST", "/sessions", log_in, Needs::kNobody, Counts::kPassword},
    Route{"DELETE", "/sessions/current", log_out, Needs::kLogin},
    Route{"POST", "/links", make_link, Needs::kLogin, Counts::kCreation},
    Route{"GET", "/me", show_me},
    Route{"GET", "/me/games", list_my_games, Needs::kLogin},
};

}  // namespace

std::span<const Route> player_routes() { return kPlayerRoutes; }

}  // namespace parlor::net
