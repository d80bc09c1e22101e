#pragma once

#include <string>

#include "server/api/route.h"

/// What the routes that make, need and end logins share.
namespace parlor::net {

/// Such as "Firefox on Linux"; empty if the request does not say.
std::string device_of(const Request& request);

/// Gives `next` the call, with the caller of its login cookie if that stands; an old cookie only
/// makes a visitor a stranger again. The cookie is renewed by `GET /me` and by each write. One with
/// the plain name `kLoginCookie` counts too, and is left alone if it is another server's.
void identify_by_cookie(Call call, std::function<void(Call)> next);

/// Answers with a new login, as a token and as a cookie.
Reply<Welcome> welcome(const Call& call);
/// The reply to a login, which forgives the guess unless the password was wrong.
template <class T>
Reply<T> judging(Limits& limits, Limits::Guess guess, Reply<T> reply) {
  return [&limits, guess = std::move(guess), reply = std::move(reply)](Result<T> outcome) {
    if (outcome || outcome.error().code != Code::kUnauthorized) limits.forgive(guess);
    reply(std::move(outcome));
  };
}
/// Answers that it is done, and takes the cookie back.
Reply<> farewell(const Call& call);
Reply<> acknowledge(const Call& call, int status = 200);

/// For a route that could keep somebody in an account for good. It refuses an API token, and a
/// login that another program has ended within the last second.
void in_person(const Call& call, void (*handle)(const Call&));

template <void (*kHandle)(const Call&)>
void in_person(const Call& call) {
  in_person(call, kHandle);
}

/// For a read that may last: it shows nothing to a login that has ended meanwhile, and a stream is
/// closed at the moment when its login ends.
Respond while_logged_in(Caller caller, const Loop& loop, Respond respond);

}  // namespace parlor::net
