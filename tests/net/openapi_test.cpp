// What the routes cannot get right by construction. server/openapi.test.js checks real answers.

#include "engine/tool.h"
#include "games/registry.h"
#include "records/record.h"
#include "records/writer.h"
#include "server/line/words.h"
#include "support/test_server.h"

namespace parlor::test {
namespace {

class OpenApi : public ::testing::Test {
 protected:
  [[nodiscard]] std::set<std::string> choices_of(const std::string& schema) const {
    return boost::json::value_to<std::set<std::string>>(
        document.at_pointer("/components/schemas/" + schema + "/enum"));
  }

  TestServer server{all_games()};
  boost::json::value document = boost::json::parse(must(server.call("GET /openapi.json")));
};

TEST_F(OpenApi, EachOperationReachesItsOwnRouteAndNeedsALoginIfItSaysSo) {
  for (const auto& [key, operations] : document.at("paths").as_object()) {
    if (key == "/openapi.json") continue;
    std::string path(key);
    if (const std::size_t open = path.find('{'); open != std::string::npos)
      path.replace(open + 1, path.find('}') - open - 1, "id");
    for (const auto& [method, operation] : operations.as_object()) {
      const std::string name = line::in_capitals(method) + ' ' + path;
      const net::Response response = server.send(name);
      EXPECT_EQ(response.route, "/api/v1" + (path.starts_with("/tools/") ? "/tools/{id}" : path));
      EXPECT_EQ(response.body.find("no_token") != std::string::npos,
                operation.as_object().contains("security"))
          << name;
    }
  }
}

TEST_F(OpenApi, HasEachRouteOnceAndAPathForEachTool) {
  std::set<std::string> names;
  for (const Route& route : Routes(server.games).all) {
    EXPECT_TRUE(names.insert(route.method + ' ' + route.path).second) << route.path;
    EXPECT_EQ(route.summary.empty(), route.path.starts_with("/tools/{")) << route.path;
  }
  for (const Rules* rules : server.games) {
    for (const Tool* tool : rules->tools)
      EXPECT_THAT(names, Contains(fmt::format("POST /tools/{}", tool->name)));
  }
}

TEST_F(OpenApi, ListsEveryCommandAndFormat) {
  std::set<std::string> commands;
  std::set<std::string> formats = {std::string(kParlorFormat)};
  for (const Rules* rules : server.games) {
    for (const std::string& name : command_names(*rules)) commands.insert(name);
    for (const Format& format : rules->notation.formats) {
      if (format.write != nullptr) formats.emplace(format.name);
    }
  }
  EXPECT_EQ(choices_of("Command"), commands);
  EXPECT_EQ(choices_of("Format"), formats);
}

}  // namespace
}  // namespace parlor::test
