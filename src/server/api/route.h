#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/text.h"
#include "server/app.h"
#include "net/http.h"
#include "net/limits.h"

namespace parlor::net {

inline constexpr std::string_view kLoginCookie = "parlor_login";

/// A request on its way through a route.
struct Call {
  Club* club;
  Limits* limits;
  Request request;
  Respond respond;
  /// Not null where the route needs a login.
  Caller caller;
  /// What stood for `{id}` in the path.
  std::string id;
  /// Where others reach this server, without a slash at the end.
  std::string base_url;

  [[nodiscard]] std::optional<PlayerId> player_id() const {
    return caller ? std::optional(caller->player.id) : std::nullopt;
  }
  void refuse(const Refusal& refusal) const { respond(error_response(refusal)); }

  /// A reply that sends a refusal as an error, and a value as the response that `make` gives.
  template <class Make>
  [[nodiscard]] auto reply(Make make) const {
    return [respond = respond, make = std::move(make)](const auto& result) {
      respond(result ? *result.map(make) : error_response(result.error()));
    };
  }
};

inline constexpr std::size_t kRowsInAPage = 50;

inline Result<std::size_t> offset_of(const Call& call) {
  const auto offset = parse_number<std::uint32_t>(call.request.parameter("offset").value_or("0"));
  if (!offset) return refuse(Code::kMalformed, "offset is a whole number, 0 or more");
  return *offset;
}

/// For a list of which one row more than a page was asked for, to learn whether it goes on.
template <class Row, class Write>
auto page_reply(const Call& call, Write write) {
  return call.reply([write](std::span<const Row> rows) {
    const bool more = rows.size() > kRowsInAPage;
    return Response{.body = write(more ? rows.first(kRowsInAPage) : rows, more)};
  });
}

struct Route {
  /// `kMember` is a login at a club that takes no guests, and nobody elsewhere.
  enum class Needs : std::uint8_t { kNobody, kMember, kLogin };
  using Counts = Limits::Counts;

  std::string_view method;
  /// Below `/api/v1`.
  std::string_view path;
  void (*handle)(const Call& call);
  Needs needs = Needs::kNobody;
  Counts counts = Counts::kNothing;
};

/// One file of this folder for each. Every route is in the OpenAPI document too.
std::span<const Route> account_routes();
std::span<const Route> player_routes();
std::span<const Route> game_routes();
std::span<const Route> company_routes();
std::span<const Route> import_routes();
std::span<const Route> tool_routes();

/// A path that fits several routes goes to the first.
inline auto all_routes() {
  return std::array{game_routes(),    company_routes(), player_routes(),
                    account_routes(), import_routes(),  tool_routes()};
}

}  // namespace parlor::net
