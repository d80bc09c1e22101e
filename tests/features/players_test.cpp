#include "server/accounts/accounts.h"
#include "server/accounts/names.h"
#include "support/test_server.h"

namespace parlor::test {
namespace {

NewSession log_in_guest(TestServer& server) {
  return must(server.wait(add_guest(*server.app, "otter")));
}

Result<Caller> use_login(TestServer& server, const NewSession& welcome) {
  auto caller = server.wait(server.app->sessions.authenticate(welcome.token));
  server.settle();
  return caller;
}

TEST(Players, ALoginLastsAYearFromItsLastUse) {
  TestServer server;
  const NewSession welcome = log_in_guest(server);
  for (int year = 0; year < 3; ++year) {
    server.restart(364 * kDay);
    EXPECT_EQ(must(use_login(server, welcome))->player, welcome.player);
  }
  server.loop.pass(365 * kDay);
  EXPECT_THAT(refusal_of(use_login(server, welcome)), HasSubstr("unauthorized"));
  server.restart();
  EXPECT_THAT(refusal_of(use_login(server, welcome)), HasSubstr("unauthorized"));
}

TEST(Players, AConnectionThatStaysOpenKeepsItsLogin) {
  TestServer server;
  const NewSession welcome = log_in_guest(server);
  const Caller held = must(use_login(server, welcome));
  for (int step = 0; step < 8; ++step) {
    server.loop.pass(100 * kDay);
    server.settle();
  }
  EXPECT_TRUE(held->valid_at(server.loop.now()));
  server.restart();
  EXPECT_EQ(must(use_login(server, welcome))->player, welcome.player);
}

TEST(Players, AGuestCannotTakeTheNameOfABotOrOfADeletedPlayer) {
  TestServer server;
  for (const char* name : {"easy BOT", "Former player"}) {
    EXPECT_THAT(refusal_of(server.wait(add_guest(*server.app, name))), HasSubstr("name_taken"));
  }
}

TEST(Players, ALinkLastsAQuarterOfAnHour) {
  TestServer server;
  const Player otter = server.guest("otter");
  const auto redeem_after = [&](Millis wait) {
    const auto made = boost::json::parse(must(server.call("POST /links", server.token_of(otter))));
    server.loop.pass(wait);
    return server.call("POST /sessions", {}, {{"link", made.at("link")}});
  };
  EXPECT_THAT(must(redeem_after(14 * kMinute)), HasSubstr(json::to_string(player_json(otter))));
  EXPECT_THAT(refusal_of(redeem_after(15 * kMinute)), HasSubstr("expired"));
}

TEST(Players, ANameIsTrimmedAndComposed) {
  EXPECT_EQ(must(clean_name("  Z\u030Cofie ")), "\u017Dofie");
  EXPECT_THAT(refusal_of(clean_name("\xFF")), HasSubstr("bad_name"));
}

}  // namespace
}  // namespace parlor::test
