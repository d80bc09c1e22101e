#include "server/accounts/cookies.h"

#include <algorithm>

#include "server/accounts/names.h"

namespace parlor {
namespace {

constexpr std::string_view kSetCookie = "Set-Cookie";

/// The name is unique to the installation, because a browser shares a host's cookies among all its
/// ports.
std::string own_cookie_name(const Call& call) {
  return fmt::format("{}_{}", kLoginCookie, call.db().installation_id());
}

/// An empty token deletes the cookie.
void set_cookie(Call& call, std::string_view name, std::string_view token) {
  const std::string& origin = call.request.origin;
  const bool https =
      call.request.https || (origin.empty() ? call.base_url : origin).starts_with("https:");
  // Lax, because an invitation is a link from another site and should find its player signed in.
  call.response.headers.emplace_back(
      kSetCookie,
      fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name, token,
                  token.empty() ? 0 : kLoginLifetime / kSecond, https ? "; Secure" : ""));
}

}  // namespace

Async<std::optional<LoginCookie>> identify_by_cookie(Call& call) {
  const std::array names = {std::string(kLoginCookie), own_cookie_name(call)};
  for (const std::string& name : names) {
    const std::string token(call.request.cookie(name).value_or(""));
    if (token.empty()) continue;
    const auto caller = co_await call.app.sessions.authenticate(token).settled();
    // A cookie with the plain name may be another server's.
    if (!caller && caller.error().code == Code::kUnauthorized) continue;
    call.caller = co_await caller;
    co_return LoginCookie{name, token};
  }
  co_return std::nullopt;
}

void renew_cookie(Call& call, const LoginCookie& used) {
  // Other reads do not renew it, since a long poll could restore an old session's cookie after a
  // new login.
  if (call.request.method == "GET" && !call.request.path.ends_with("/me")) return;
  const bool is_replaced = std::ranges::any_of(
      call.response.headers, [](const auto& header) { return header.first == kSetCookie; });
  if (is_replaced && used.name == kLoginCookie) set_cookie(call, used.name, "");
  if (!is_replaced && call.caller->valid_at(call.now()))
    set_cookie(call, own_cookie_name(call), used.token);
}

WelcomeJson sign_in(Call& call, const NewSession& new_session) {
  if (new_session.player.has_account)
    call.limits.trust_address(name_key(new_session.player.name), call.request.address);
  set_cookie(call, own_cookie_name(call), new_session.token);
  return {new_session.token, player_json(new_session.player)};
}

OkJson sign_out(Call& call) {
  set_cookie(call, own_cookie_name(call), "");
  return {};
}

}  // namespace parlor
