#pragma once

#include <optional>
#include <string>

#include "server/accounts/accounts.h"
#include "server/api/route.h"

namespace parlor {

/// The cookie's plain name. The server sets it under a longer name of its own, and accepts both.
inline constexpr std::string_view kLoginCookie = "parlor_login";

struct LoginCookie {
  std::string name;
  std::string token;
};

/// Sets the call's caller from its session cookie, and returns that cookie. An expired one is no
/// error: the caller is then anonymous.
Async<std::optional<LoginCookie>> identify_by_cookie(Call& call);

/// Renews the cookie in the response to `GET /me` and to each write.
void renew_cookie(Call& call, const LoginCookie& used);

struct WelcomeJson {
  std::string token;
  PlayerJson player;
};
BOOST_DESCRIBE_STRUCT(WelcomeJson, (), (token, player))

/// Returns a new session's token, and sets it as a cookie too.
WelcomeJson sign_in(Call& call, const NewSession& new_session);
/// Deletes the cookie.
OkJson sign_out(Call& call);

}  // namespace parlor
