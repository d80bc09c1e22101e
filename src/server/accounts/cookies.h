#pragma once

#include <optional>
#include <string>

#include "server/accounts/accounts.h"
#include "server/api/route.h"

namespace parlor {

/// The cookie's plain name. The server sets it under a longer one of its own, and takes either.
inline constexpr std::string_view kLoginCookie = "parlor_login";

struct LoginCookie {
  std::string name;
  std::string token;
};

/// Sets the call's caller by its login cookie, and gives that cookie. An old one only makes a
/// visitor a stranger again.
Async<std::optional<LoginCookie>> identify_by_cookie(Call& call);

/// For the response to such a caller. `GET /me` and each write renew the cookie.
void renew_cookie(Call& call, const LoginCookie& used);

struct WelcomeJson {
  std::string token;
  PlayerJson player;
};
BOOST_DESCRIBE_STRUCT(WelcomeJson, (), (token, player))

/// Answers with a new login, as a token and as a cookie.
WelcomeJson sign_in(Call& call, const Welcome& welcome);
/// Takes the cookie back.
OkJson sign_out(Call& call);

}  // namespace parlor
