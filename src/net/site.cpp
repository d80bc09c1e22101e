#include "net/site.h"

#include "core/text.h"
#include "net/logins.h"
#include "net/page.h"

namespace parlor::net {
namespace {

/// What stands for `{id}`, which is empty if the pattern has none; nothing if the path does not
/// fit.
std::optional<std::string_view> match(std::string_view pattern, std::string_view path) {
  const std::size_t hole = pattern.find("{id}");
  if (hole == std::string_view::npos) return pattern == path ? std::optional("") : std::nullopt;
  if (!eat(path, pattern.substr(0, hole))) return std::nullopt;
  const std::string_view id = path.substr(0, path.find('/'));
  if (id.empty() || path.substr(id.size()) != pattern.substr(hole + 4)) return std::nullopt;
  return id;
}

Checked<std::pair<const Route*, std::string>> find_route(const Request& request) {
  std::string_view path = request.path;
  Refused refused = refuse(Code::kNotFound, "there is no route " + in_quotes(path));
  if (!eat(path, kApiPrefix)) return refused;
  for (const auto routes : {game_routes(), company_routes(), player_routes(), account_routes(),
                            import_routes(), tool_routes()}) {
    for (const Route& route : routes) {
      const auto id = match(route.path, path);
      if (id && route.method == request.method) return std::pair(&route, std::string(*id));
      if (id)
        refused = refuse(Code::kMethodNotAllowed, "this route takes " + std::string(route.method));
    }
  }
  return refused;
}

/// Other schemes are passed over: a proxy in front may ask for a password of its own.
std::optional<std::string_view> bearer_token(const Request& request) {
  const std::string_view header = request.authorization;
  const std::size_t space = std::min(header.find(' '), header.size());
  if (folded(header.substr(0, space)) != "bearer") return std::nullopt;
  return trimmed(header.substr(space));
}

void run(const Route& route, const Call& call) {
  if (route.needs == Route::Needs::kLogin && !call.caller) {
    call.refuse(
        {Code::kUnauthorized, "this needs a player's token: get one from POST /api/v1/guests"});
  } else if (route.needs == Route::Needs::kMember && !call.caller &&
             !call.club->players().admission().guests) {
    call.refuse({Code::kUnauthorized, "this club shows that only to its members: log in"});
  } else {
    route.handle(call);
  }
}

}  // namespace

void Site::handle(Request request, Respond respond) {
  if (auto file = serve_file(request)) return respond(*std::move(file));
  auto found = find_route(request);
  if (const auto admitted =
          found.and_then([&](const auto& pair) { return admit(request, *pair.first); });
      !admitted) {
    return respond(error_response(admitted.error()));
  }

  const Route* route = found->first;
  const bool is_bearer = bearer_token(request).has_value();
  const std::string token(
      bearer_token(request).value_or(request.cookie(kLoginCookie).value_or("")));
  Call call{.club = club_,
            .respond = std::move(respond),
            .id = std::move(found->second),
            .base_url = base_url(request)};
  call.request = std::move(request);
  if (!is_bearer && token.empty()) return run(*route, call);

  club_->players().authenticate(
      token, [route, is_bearer, call = std::move(call)](const Checked<Caller>& caller) mutable {
        // A wrong token is a program's mistake; an old cookie only makes a visitor a stranger
        // again.
        if (!caller && (is_bearer || caller.error().code != Code::kUnauthorized))
          return call.refuse(caller.error());
        call.caller = caller.value_or(nullptr);
        if (call.caller && route->method == "GET")
          call.respond = while_logged_in(call.caller, *call.club->services().loop, call.respond);
        run(*route, call);
      });
}

Checked<> Site::admit(const Request& request, const Route& route) {
  // A browser adds the cookie to requests that other sites make, but it names the site too.
  const bool acts = request.method != "GET" || request.wants_websocket;
  if (acts && !bearer_token(request) && !is_own_origin(request)) {
    return refuse(Code::kForbidden, "this request comes from another site, " +
                                        in_quotes(request.origin) +
                                        "; behind a proxy, start the server with --public-url");
  }
  return limits_->admit(route.counts, request.address, club_->services().loop->now());
}

bool Site::is_own_origin(const Request& request) const {
  const std::string& origin = request.origin;
  return origin.empty() || origin == public_url_ || origin == "http://" + request.host ||
         origin == "https://" + request.host;
}

std::string Site::base_url(const Request& request) const {
  if (!public_url_.empty()) return public_url_;
  const bool https = request.origin == "https://" + request.host;
  return (https ? "https://" : "http://") + request.host;
}

}  // namespace parlor::net
