#pragma once

#include <deque>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "base/json_reader.h"
#include "base/json_schema.h"
#include "base/json_writer.h"
#include "net/http.h"
#include "net/limits.h"
#include "server/api/json.h"
#include "server/app.h"
#include "server/feature.h"

namespace parlor {

/// A request with its context and its response. It outlives the route's handler.
struct Call {
  App& app;
  net::Limits& limits;
  net::Request request;
  /// The values of the path's first and second placeholder.
  std::string id;
  std::string second_id;
  /// This server's public URL, without a final slash.
  std::string base_url;
  /// Never null on a route that needs a session.
  Caller caller = nullptr;
  /// It starts with the route's status, and the handler's result becomes its body.
  net::Response response = {};

  [[nodiscard]] Database& db() const { return *app.db; }
  [[nodiscard]] Millis now() const { return app.loop->now(); }
  [[nodiscard]] const Player& player() const { return caller->player; }
  [[nodiscard]] std::optional<PlayerId> player_id() const {
    return caller ? std::optional(caller->player.id) : std::nullopt;
  }
};

/// One operation of the API. Both the router and the OpenAPI document are driven by it.
struct Route {
  /// `kMember` needs a session only on a server that takes no guests.
  enum class Needs : std::uint8_t { kNobody, kMember, kLogin };
  struct Parameter {
    std::string_view name;
    json::SchemaOf schema;
    std::string_view description;
  };

  std::string method;
  /// Below `/api/v1`. It may have two placeholders, such as `{id}`.
  std::string path;
  std::string_view summary;
  /// Null for a route that is only documented, since a more general one serves it.
  std::function<Async<>(Call&)> handle;

  Needs needs = Needs::kNobody;
  /// Set on a route that could give somebody lasting access to an account. It refuses an API token,
  /// and a session that another program has revoked within the last second.
  bool manages_account = false;
  net::Limits::Category rate_limit = net::Limits::Category::kNothing;
  int status = 200;
  /// The error statuses that do not follow from the other members.
  std::vector<int> errors = {};
  std::vector<Parameter> query = {};
  /// The media types are empty where there is no body.
  std::string_view request_type = {};
  json::SchemaOf request_schema = nullptr;
  bool request_is_optional = false;
  std::string_view response_type = {};
  json::SchemaOf response_schema = nullptr;
  /// The type of the text that a query parameter can ask for instead.
  std::string_view other_response_type = {};

  Route& for_members() { return set(needs, Needs::kMember); }
  Route& for_players() { return set(needs, Needs::kLogin); }
  Route& for_account_owner() { return set(manages_account, true).for_players(); }
  Route& limited(net::Limits::Category category) { return set(rate_limit, category); }
  Route& answers(int with) { return set(status, with); }
  Route& may_fail(std::vector<int> statuses) { return set(errors, std::move(statuses)); }
  template <class T = std::string>
  Route& takes(std::string_view name, std::string_view description = {}) {
    query.push_back({name, json::schema_of<T>, description});
    return *this;
  }

 private:
  template <class T>
  Route& set(T& member, T value) {
    member = std::move(value);
    return *this;
  }
};

using RateLimit = net::Limits::Category;

inline constexpr std::string_view kJsonType = "application/json";

/// The routes of all features. A handler is a coroutine that takes the `Call`, and the body if the
/// route has one. The types of that body and of its result are the route's schemas.
class Routes {
 public:
  explicit Routes(Registry games);

  /// `operation` is such as `GET /games/{id}`. Without a summary the route is not documented.
  Route& describe(std::string_view operation, std::string_view summary);

  template <class Answer>
  Route& add(std::string_view operation, std::string_view summary,
             Async<Answer> (*handler)(Call&)) {
    Route& route = describe_answer<Answer>(operation, summary);
    route.handle = [handler](Call& call) { return answer(call, handler(call)); };
    return route;
  }

  template <class Answer, class Body>
  Route& add(std::string_view operation, std::string_view summary,
             Async<Answer> (*handler)(Call&, Body)) {
    Route& route = describe_answer<Answer>(operation, summary);
    route.request_type = kJsonType;
    route.request_schema = json::schema_of<Body>;
    route.request_is_optional = json::parse<Body>("").has_value();
    route.handle = [handler](Call& call) {
      auto body = json::parse<Body>(call.request.body);
      return body ? answer(call, handler(call, *std::move(body))) : fail(body.error());
    };
    return route;
  }

  Registry registry;
  std::deque<Route> all;
  /// Schemas that no route refers to, such as those of a stream's messages.
  std::vector<json::SchemaOf> components;
  /// Enumerations for the OpenAPI document whose values depend on the games.
  std::map<std::string_view, std::set<std::string>> enumerations;
  /// The paths that serve the web app, which does its own routing. A final `*` matches any rest.
  std::vector<std::string_view> pages = {"/"};

 private:
  template <class Answer>
  Route& describe_answer(std::string_view operation, std::string_view summary) {
    Route& route = describe(operation, summary);
    if constexpr (!std::is_void_v<Answer>) {
      route.response_type = kJsonType;
      route.response_schema = json::schema_of<Answer>;
    }
    return route;
  }

  static Async<> fail(Refusal refusal);
  static Async<> answer(Call& /*call*/, Async<> handled) { return handled; }
  template <class Answer>
  static Async<> answer(Call& call, Async<Answer> handled) {
    return std::move(handled).transform([&call](const Result<Answer>& given) -> Result<> {
      if (!given) return propagate(given);
      json::write(call.response.body, *given);
      return {};
    });
  }
};

/// The page size of lists. Reading one more row shows whether there is a next page.
inline constexpr std::size_t kRowsInAPage = 50;

/// The query's `offset`.
Result<std::size_t> offset_of(const Call& call);

/// The kind of game that the query's `game` names.
Result<const Rules*> rules_in_query(const Call& call);

/// A placeholder's value as a number. Any other text gives 0, which is the id of nothing.
inline std::int64_t number_in(std::string_view id) {
  return parse_number<std::int64_t>(id).value_or(0);
}

/// Cuts `rows` to a page, and returns whether there were more.
template <class Row>
bool cut_to_page(std::vector<Row>& rows) {
  if (rows.size() <= kRowsInAPage) return false;
  rows.pop_back();
  return true;
}

/// Upgrades the connection to a WebSocket, which `socket_handler` handles.
Result<> upgrade(Call& call, std::shared_ptr<net::SocketHandler> socket_handler);

}  // namespace parlor
