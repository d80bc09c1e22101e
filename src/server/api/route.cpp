#include "server/api/route.h"

namespace parlor {

Routes::Routes(Registry games) : registry(games) {
  Route& document = describe("GET /openapi.json", "This document");
  document.response_type = kJsonType;
  document.response_schema = json::schema_of<AnyObject>;
  for (const Feature& feature : features()) {
    if (feature.add_routes != nullptr) feature.add_routes(*this);
  }
}

Route& Routes::describe(std::string_view operation, std::string_view summary) {
  const auto words = split(operation, ' ');
  return all.emplace_back(Route{std::string(words.at(0)), std::string(words.at(1)), summary});
}

Async<> Routes::fail(Refusal refusal) { co_return Refused(std::move(refusal)); }

Result<const Rules*> rules_in_query(const Call& call) {
  const auto name = call.request.parameter("game");
  if (!name) return refuse(Code::kMalformed, plain("the query needs game, the kind of game"));
  return find_rules(call.app.registry, *name);
}

Result<std::size_t> offset_of(const Call& call) {
  const auto offset = parse_number<std::uint32_t>(call.request.parameter("offset").value_or("0"));
  if (!offset) return refuse(Code::kMalformed, plain("offset is a whole number, 0 or more"));
  return *offset;
}

Result<> upgrade(Call& call, std::shared_ptr<net::SocketHandler> socket_handler) {
  if (!call.request.wants_websocket)
    return refuse(Code::kMalformed, plain("this route is a WebSocket"));
  call.response.socket_handler = std::move(socket_handler);
  return {};
}

}  // namespace parlor
