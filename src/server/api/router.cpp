#include "server/api/router.h"

#include <set>

#include "net/address.h"
#include "server/accounts/cookies.h"
#include "server/api/openapi.h"
#include "server/api/page.h"

namespace parlor {
namespace {

/// A placeholder that the pattern lacks is empty.
using PathValues = std::array<std::string, 2>;

/// Returns nothing if the path does not match.
std::optional<PathValues> match_path(std::string_view pattern, std::string_view path) {
  std::array<std::string_view, 2> values;
  for (std::string_view& value : values) {
    const std::size_t open = pattern.find('{');
    if (open == std::string_view::npos) break;
    if (!consume_prefix(path, pattern.substr(0, open))) return std::nullopt;
    value = path.substr(0, path.find('/'));
    if (value.empty()) return std::nullopt;
    path.remove_prefix(value.size());
    pattern.remove_prefix(pattern.find('}') + 1);
  }
  if (pattern != path) return std::nullopt;
  return PathValues{std::string(values[0]), std::string(values[1])};
}

/// Returns the route and its placeholders' values, or else the 404 or 405 response.
tl::expected<std::pair<const Route*, PathValues>, net::Response> find_route(
    const Routes& routes, const net::Request& request) {
  std::set<std::string_view> allowed;
  if (std::string_view path = request.path; consume_prefix(path, net::kApiPrefix)) {
    for (const Route& route : routes.all) {
      const auto id = route.handle ? match_path(route.path, path) : std::nullopt;
      if (id && route.method == request.method) return std::pair(&route, *id);
      if (id) allowed.insert(route.method);
    }
  }
  if (!allowed.empty())
    return tl::unexpected(net::wrong_method("route", fmt::format("{}", fmt::join(allowed, ", "))));
  return tl::unexpected(net::error_response(
      {Code::kNotFound, tr("there is no route {path}", in_quotes(request.path))}));
}

/// Logs and metrics call the first placeholder `{id}`.
std::string label_of(const Route& route) {
  std::string label = std::string(net::kApiPrefix) + route.path;
  if (const std::size_t open = label.find('{'); open != std::string::npos)
    label.replace(open + 1, label.find('}') - open - 1, "id");
  return label;
}

net::Respond labelled(std::string label, net::Respond respond) {
  return [label = std::move(label), respond = std::move(respond)](net::Response response) {
    response.route = label;
    respond(std::move(response));
  };
}

/// Other schemes are ignored, since a proxy in front may ask for a password of its own.
std::optional<std::string> bearer_token(const net::Request& request) {
  const std::string_view header = request.authorization;
  const std::size_t space = std::min(header.find(' '), header.size());
  if (fold_case(header.substr(0, space)) != "bearer") return std::nullopt;
  return std::string(trimmed(header.substr(space)));
}

Async<std::string> fetch_body(net::Request& request) {
  return Async<std::string>([&request](const Reply<std::string>& reply) {
    std::exchange(request.fetch_body,
                  nullptr)([reply](std::string body) { reply(std::move(body)); });
  });
}

Result<> check_access(const Route& route, const Call& call) {
  if (route.needs == Route::Needs::kLogin && !call.caller) {
    return refuse(Code::kUnauthorized,
                  tr("this needs a player's token: get one from POST /api/v1/guests"), "no_token");
  }
  if (route.needs == Route::Needs::kMember && !call.caller && !call.app.admission.guests)
    return refuse(Code::kUnauthorized, tr("this club shows that only to its members: log in"));
  return {};
}

}  // namespace

Router::Router(App& app, net::Limits& limits, Health& health, std::string public_url)
    : app_(&app), limits_(&limits), health_(&health), public_url_(std::move(public_url)) {}

void Router::handle(net::Request request, net::Respond respond) {
  if (request.method == "GET" && request.path == kHealthPath)
    return health_->check(labelled(request.path, std::move(respond)));
  if (request.method == "GET" && request.path == "/api/v1/openapi.json") {
    if (openapi_.empty()) openapi_ = openapi_document(routes_);
    return respond({.body = openapi_, .route = "asset"});
  }
  if (auto file = serve_file(request, routes_.pages)) return respond(*std::move(file));
  auto found = find_route(routes_, request);
  if (!found) return respond(std::move(found.error()));

  const Route& route = *found->first;
  std::string base = base_url(request);
  auto& [id, second_id] = found->second;
  serve(route,
        {*app_, *limits_, std::move(request), std::move(id), std::move(second_id), std::move(base)})
      .then(
          [respond = labelled(label_of(route), std::move(respond))](Result<net::Response> served) {
            respond(served ? *std::move(served) : net::error_response(served.error()));
          });
}

Async<net::Response> Router::serve(const Route& route, Call call) {
  const auto token = bearer_token(call.request);
  if (!token) co_await check_origin(call.request);
  const auto place_in_queue =
      co_await limits_->enter(route.rate_limit, call.request.address, app_->loop->monotonic());
  std::optional<LoginCookie> cookie;
  if (token) {
    call.caller = co_await app_->sessions.authenticate(*token);
  } else if (!call.request.cookies.empty()) {
    cookie = co_await identify_by_cookie(call);
  }

  call.response.status = route.status;
  Result<> done = co_await run(route, call).settled();
  // A read may last long, and must show nothing to a session that has ended meanwhile.
  if (call.caller && route.method == "GET" && !call.caller->valid_at(call.now()))
    done = session_ended();
  if (!done) call.response = net::error_response(done.error());
  if (cookie) renew_cookie(call, *cookie);
  co_return std::move(call.response);
}

Async<> Router::run(const Route& route, Call& call) {
  co_await check_access(route, call);
  FairQueue::Slot slot;
  const bool waits = call.request.fetch_body || (route.manages_account && call.caller);
  if (call.request.fetch_body) {
    call.request.body = co_await fetch_body(call.request);
  } else if (queues_.contains(route.rate_limit)) {
    slot = co_await queues_.at(route.rate_limit).acquire(net::subscriber_of(call.request.address));
  }
  if (route.manages_account && call.caller) {
    if (call.caller->is_api_token)
      co_return refuse(Code::kForbidden, tr("an API token plays, and cannot manage the account"),
                       "api_token");
    co_await app_->admin_events.catch_up();
  }
  if (waits && call.caller && !call.caller->valid_at(call.now())) co_return session_ended();
  co_await route.handle(call);
  co_return {};
}

Result<> Router::check_origin(const net::Request& request) const {
  // A browser adds the cookie to requests that other sites make, but it also sends their `Origin`.
  const std::string& origin = request.origin;
  const bool is_own = origin.empty() || origin == public_url_ ||
                      origin == "https://" + request.host ||
                      (!request.https && origin == "http://" + request.host);
  if (is_own || (request.method == "GET" && !request.wants_websocket)) return {};
  return refuse(Code::kForbidden, tr("this request comes from another site, {origin}; behind a "
                                     "proxy, start the server with --public-url",
                                     in_quotes(origin)));
}

std::string Router::base_url(const net::Request& request) const {
  if (!public_url_.empty()) return public_url_;
  const bool https = request.https || request.origin == "https://" + request.host;
  return (https ? "https://" : "http://") + request.host;
}

}  // namespace parlor
