#include "server/api/router.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/text.h"
#include "net/address.h"
#include "server/api/page.h"
#include "server/accounts/cookies.h"

namespace parlor::net {
namespace {

/// What stands for `{id}`, which is empty if the pattern has none; nothing if the path does not
/// fit.
std::optional<std::string_view> match(std::string_view pattern, std::string_view path) {
  const std::size_t hole = pattern.find("{id}");
  if (hole == std::string_view::npos) return pattern == path ? std::optional("") : std::nullopt;
  if (!consume_prefix(path, pattern.substr(0, hole))) return std::nullopt;
  const std::string_view id = path.substr(0, path.find('/'));
  if (id.empty() || path.substr(id.size()) != pattern.substr(hole + 4)) return std::nullopt;
  return id;
}

/// The route and its `{id}`, or else the answer that there is none.
tl::expected<std::pair<const Route*, std::string>, Response> find_route(const Request& request) {
  std::set<std::string_view> allowed;
  if (std::string_view path = request.path; consume_prefix(path, kApiPrefix)) {
    for (const auto routes : all_routes()) {
      for (const Route& route : routes) {
        const auto id = match(route.path, path);
        if (id && route.method == request.method) return std::pair(&route, std::string(*id));
        if (id) allowed.insert(route.method);
      }
    }
  }
  return tl::unexpected(
      allowed.empty()
          ? error_response({Code::kNotFound, "there is no route " + in_quotes(request.path)})
          : wrong_method("route", fmt::format("{}", fmt::join(allowed, ", "))));
}

/// Other schemes are passed over: a proxy in front may ask for a password of its own.
std::optional<std::string_view> bearer_token(const Request& request) {
  const std::string_view header = request.authorization;
  const std::size_t space = std::min(header.find(' '), header.size());
  if (fold_case(header.substr(0, space)) != "bearer") return std::nullopt;
  return trimmed(header.substr(space));
}

/// Names the route in the response, and holds the request's place until then.
Respond on_route(std::string route, std::shared_ptr<void> place, Respond respond) {
  return [route = std::move(route), place = std::move(place),
          respond = std::move(respond)](Response response) {
    response.route = route;
    respond(std::move(response));
  };
}

void run_with_file(const Route& route, Call call) {
  const auto fetch = std::exchange(call.request.fetch_body, nullptr);
  fetch([&route, call = std::move(call)](std::string body) mutable {
    if (call.caller && !call.caller->valid_at(call.club->services().loop->now()))
      return call.refuse(login_ended());
    call.request.body = std::move(body);
    route.handle(call);
  });
}

}  // namespace

void Site::handle(Request request, Respond respond) {
  if (request.method == "GET" && request.path == kHealthPath)
    return health_->check(on_route(request.path, nullptr, std::move(respond)));
  if (auto file = serve_file(request)) return respond(*std::move(file));
  auto found = find_route(request);
  if (!found) return respond(std::move(found.error()));

  const Route* route = found->first;
  const auto place = admit(request, *route);
  respond = on_route(std::string(kApiPrefix).append(route->path), place.value_or(nullptr),
                     std::move(respond));
  if (!place) return respond(error_response(place.error()));

  const bool is_bearer = bearer_token(request).has_value();
  const std::string token(bearer_token(request).value_or(""));
  Call call{.club = club_,
            .limits = limits_,
            .respond = std::move(respond),
            .id = std::move(found->second),
            .base_url = base_url(request)};
  call.request = std::move(request);
  const auto go_on = [this, route](Call known) {
    if (known.caller && route->method == "GET")
      known.respond = while_logged_in(known.caller, *club_->services().loop, known.respond);
    run(*route, std::move(known));
  };
  if (!is_bearer) return identify_by_cookie(std::move(call), go_on);

  club_->players().authenticate(
      token, [go_on, call = std::move(call)](const Result<Caller>& caller) mutable {
        if (!caller) return call.refuse(caller.error());
        call.caller = *caller;
        go_on(std::move(call));
      });
}

void Site::run(const Route& route, Call call) {
  if (route.needs == Route::Needs::kLogin && !call.caller) {
    call.refuse({Code::kUnauthorized,
                 "this needs a player's token: get one from POST /api/v1/guests", "no_token"});
  } else if (route.needs == Route::Needs::kMember && !call.caller &&
             !call.club->players().admission().guests) {
    call.refuse({Code::kUnauthorized, "this club shows that only to its members: log in"});
  } else if (call.request.fetch_body) {
    run_with_file(route, std::move(call));
  } else if (route.path.ends_with("/prompt") && call.request.parameter("wait")) {
    hold_poll(route, std::move(call));
  } else if (const auto queue = queues_.find(route.counts); queue != queues_.end()) {
    const std::string owner = subscriber_of(call.request.address);
    queue->second.add(owner, [&route, call = std::move(call)](const FairQueue::Slot& slot) mutable {
      call.respond = [slot, respond = std::move(call.respond)](Response response) {
        respond(std::move(response));
      };
      route.handle(call);
    });
  } else {
    route.handle(call);
  }
}

void Site::hold_poll(const Route& route, Call call) {
  if (health_->stopping()) call.request.query.clear();
  const std::uint64_t poll = ++polls_made_;
  polls_.emplace(poll, Poll{&route, call});
  route.handle(answering(poll, std::move(call)));
}

Call Site::answering(std::uint64_t poll, Call call) {
  call.respond = [this, poll](Response response) {
    if (const auto open = polls_.extract(poll)) open.mapped().call.respond(std::move(response));
  };
  return call;
}

void Site::wind_down() {
  health_->stop();
  // Each is asked again without its `wait`, and may leave the map at once.
  for (auto& [number, poll] : std::map(polls_)) {
    poll.call.request.query.clear();
    poll.route->handle(answering(number, std::move(poll.call)));
  }
}

Result<std::shared_ptr<void>> Site::admit(const Request& request, const Route& route) {
  // A browser adds the cookie to requests that other sites make, but it names the site too.
  const bool acts = request.method != "GET" || request.wants_websocket;
  if (acts && !bearer_token(request) && !is_own_origin(request)) {
    return refuse(Code::kForbidden, "this request comes from another site, " +
                                        in_quotes(request.origin) +
                                        "; behind a proxy, start the server with --public-url");
  }
  return limits_->enter(route.counts, request.address, club_->services().loop->monotonic());
}

bool Site::is_own_origin(const Request& request) const {
  const std::string& origin = request.origin;
  return origin.empty() || origin == public_url_ || origin == "https://" + request.host ||
         (!request.https && origin == "http://" + request.host);
}

std::string Site::base_url(const Request& request) const {
  if (!public_url_.empty()) return public_url_;
  const bool https = request.https || request.origin == "https://" + request.host;
  return (https ? "https://" : "http://") + request.host;
}

}  // namespace parlor::net
