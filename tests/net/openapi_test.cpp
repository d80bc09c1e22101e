// The OpenAPI document against the tables of routes. server/openapi.test.js checks real answers.
#include <boost/json/parse.hpp>
#include <map>
#include <set>

#include "engine/tool.h"
#include "games/registry.h"
#include "records/record.h"
#include "server/api/page.h"
#include "server/api/route.h"
#include "server/line/words.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

boost::json::value openapi_document() {
  const auto served = net::serve_file({.method = "GET", .path = "/api/v1/openapi.json"});
  return boost::json::parse(served.value().body);
}

/// By such as `GET /games/{id}`. Routes call every parameter `id`.
std::map<std::string, boost::json::object> documented_operations() {
  const boost::json::value document = openapi_document();
  std::map<std::string, boost::json::object> operations;
  for (const auto& item : document.at("paths").as_object()) {
    std::string path(item.key());
    if (const std::size_t open = path.find('{'); open != std::string::npos)
      path.replace(open + 1, path.find('}') - open - 1, "id");
    for (const auto& method : item.value().as_object())
      operations[net::in_capitals(method.key()) + ' ' + path] = method.value().as_object();
  }
  return operations;
}

/// By the same names. The document has a path for each tool.
std::map<std::string, net::Route> served_routes() {
  std::map<std::string, net::Route> served = {{"GET /openapi.json", {}}};
  for (const auto routes : net::all_routes()) {
    for (const net::Route& route : routes)
      served.emplace(std::string(route.method) + ' ' + std::string(route.path), route);
  }
  const net::Route ask = served.extract("POST /tools/{id}").mapped();
  for (const Rules* rules : all_games()) {
    for (const Tool* tool : rules->tools) served["POST /tools/" + std::string(tool->name)] = ask;
  }
  return served;
}

std::set<std::string> documented_choices(std::string_view pointer) {
  const boost::json::value document = openapi_document();
  std::set<std::string> choices;
  for (const auto& choice : document.at_pointer(pointer).as_array())
    choices.emplace(choice.as_string());
  return choices;
}

TEST(OpenApi, EachServedRouteIsDocumented) {
  const auto documented = documented_operations();
  for (const auto& [name, route] : served_routes()) EXPECT_TRUE(documented.contains(name)) << name;
}

TEST(OpenApi, EachDocumentedRouteIsServed) {
  const auto served = served_routes();
  for (const auto& [name, operation] : documented_operations())
    EXPECT_TRUE(served.contains(name)) << name;
}

TEST(OpenApi, SaysWhichRoutesNeedALoginAndWhichAreLimited) {
  const auto served = served_routes();
  for (const auto& [name, operation] : documented_operations()) {
    const net::Route& route = served.at(name);
    const boost::json::object& responses = operation.at("responses").as_object();
    EXPECT_EQ(operation.contains("security"), route.needs == net::Route::Needs::kLogin) << name;
    EXPECT_TRUE(responses.contains("401") || route.needs == net::Route::Needs::kNobody) << name;
    const bool has_table_quota = name.ends_with("/join") || name.ends_with("/commands");
    EXPECT_EQ(responses.contains("429"),
              route.counts != net::Route::Counts::kNothing || has_table_quota)
        << name;
  }
}

TEST(OpenApi, ListsEveryCommandAndFormat) {
  std::set<std::string> commands;
  std::set<std::string> formats = {std::string(kOwnFormat)};
  for (const Rules* rules : all_games()) {
    for (const std::string& name : command_names(*rules)) commands.insert(name);
    for (const Format& format : rules->notation.formats) {
      if (format.write != nullptr) formats.emplace(format.name);
    }
  }
  EXPECT_EQ(documented_choices("/components/schemas/Command/enum"), commands);
  EXPECT_EQ(documented_choices("/components/schemas/Format/enum"), formats);
}

}  // namespace
}  // namespace parlor::test
