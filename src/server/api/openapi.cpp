#include "server/api/openapi.h"

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <set>

#include "net/error.h"
#include "server/accounts/cookies.h"

namespace parlor {
namespace {

using boost::json::array;
using boost::json::object;
using Use = json::Schemas::Use;

class DocumentWriter {
 public:
  std::string write(const Routes& routes) {
    object paths;
    for (const Route& route : routes.all) {
      if (route.summary.empty()) continue;
      auto& operations = paths.emplace(route.path, object()).first->value().as_object();
      operations[fold_case(route.method)] = operation(route);
    }
    for (const json::SchemaOf schema : routes.components) schema(schemas_, Use::kResponse);
    boost::json::value schemas = boost::json::parse(json::to_string(schemas_.components()));
    for (const auto& [name, choices] : routes.enumerations)
      schemas.as_object()[name] = object{{"enum", array(choices.begin(), choices.end())}};
    const object cookie = {
        {"type", "apiKey"},
        {"in", "cookie"},
        {"name", kLoginCookie},
        {"description", "The server sets it under a longer name of its own, and takes either"}};
    const object token = {{"type", "http"}, {"scheme", "bearer"}};
    return boost::json::serialize(
        object{{"openapi", "3.1.0"},
               {"info",
                {{"title", "Parlor"},
                 {"version", "1"},
                 {"description",
                  "Tables, actions and events. docs/api.md explains them. The schemas "
                  "ServerMessage and ClientMessage describe what a stream carries."},
                 {"license", {{"name", "MIT"}, {"identifier", "MIT"}}}}},
               {"servers", array(1, object{{"url", net::kApiPrefix}})},
               {"security", boost::json::parse(R"([{}, {"token": []}, {"cookie": []}])")},
               {"paths", std::move(paths)},
               {"components",
                {{"securitySchemes", {{"token", token}, {"cookie", cookie}}},
                 {"responses", error_responses_},
                 {"schemas", std::move(schemas)}}}});
  }

 private:
  object operation(const Route& route) {
    object described = {{"summary", route.summary}};
    if (route.needs == Route::Needs::kLogin)
      described["security"] = boost::json::parse(R"([{"token": []}, {"cookie": []}])");
    if (array all = parameters(route); !all.empty()) described["parameters"] = std::move(all);
    if (!route.request_type.empty()) {
      described["requestBody"] = {
          {"required", !route.request_is_optional},
          {"content", content(route.request_type, route.request_schema, Use::kRequest)}};
    }
    object success = {{"description", route.status == 101 ? "The WebSocket is open" : "Done"}};
    if (!route.response_type.empty())
      success["content"] = content(route.response_type, route.response_schema, Use::kResponse);
    if (!route.other_response_type.empty())
      success["content"].as_object()[route.other_response_type] = {
          {"schema", object{{"type", "string"}}}};
    object responses = {{std::to_string(route.status), std::move(success)}};
    for (const int status : errors_of(route))
      responses[std::to_string(status)] = error(fmt::format("Error{}", status), codes_with(status));
    responses["default"] =
        error("Other",
              "On any route: 401 unauthorized for a wrong token, 403 forbidden for a request from "
              "another site, 413 too_large, 429 rate_limited or 503 unavailable");
    described["responses"] = std::move(responses);
    return described;
  }

  array parameters(const Route& route) {
    array all;
    for (std::string_view part : split(route.path, '/')) {
      if (!consume_prefix(part, "{")) continue;
      all.push_back({{"name", part.substr(0, part.size() - 1)},
                     {"in", "path"},
                     {"required", true},
                     {"schema", object{{"type", "string"}}}});
    }
    for (const auto& [name, schema, description] : route.query) {
      object parameter = {{"name", name},
                          {"in", "query"},
                          {"schema", boost::json::parse(schema(schemas_, Use::kRequest))}};
      if (!description.empty()) parameter["description"] = description;
      all.push_back(std::move(parameter));
    }
    return all;
  }

  object content(std::string_view type, json::SchemaOf schema, Use use) {
    object media;
    if (schema != nullptr) media["schema"] = boost::json::parse(schema(schemas_, use));
    return {{type, std::move(media)}};
  }

  object error(const std::string& name, const std::string& description) {
    error_responses_[name] = {
        {"description", description},
        {"content", content(kJsonType, json::schema_of<ErrorJson>, Use::kResponse)}};
    return {{"$ref", "#/components/responses/" + name}};
  }

  static std::set<int> errors_of(const Route& route) {
    std::set<int> statuses(route.errors.begin(), route.errors.end());
    if (!route.request_type.empty() || !route.query.empty() || route.status == 101)
      statuses.insert(400);
    if (route.needs != Route::Needs::kNobody) statuses.insert(401);
    if (route.manages_account || route.status == 101) statuses.insert(403);
    if (route.path.find('{') != std::string::npos) statuses.insert(404);
    if (route.rate_limit != RateLimit::kNothing) statuses.insert(429);
    return statuses;
  }

  static std::string codes_with(int status) {
    std::vector<std::string_view> names;
    for (int number = 0; number <= static_cast<int>(Code::kUnavailable); ++number) {
      const auto code = static_cast<Code>(number);
      if (net::status_of(code) == status) names.push_back(name_of(code));
    }
    return fmt::format("{}", fmt::join(names, ", "));
  }

  json::Schemas schemas_;
  object error_responses_;
};

}  // namespace

std::string openapi_document(const Routes& routes) { return DocumentWriter().write(routes); }

}  // namespace parlor
