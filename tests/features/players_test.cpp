#include "server/accounts/accounts.h"
#include "server/accounts/names.h"
#include "support/clubhouse.h"

namespace parlor::test {
namespace {

Welcome log_in_guest(Clubhouse& house) { return must(house.wait(add_guest(*house.app, "otter"))); }

Result<Caller> use_login(Clubhouse& house, const Welcome& welcome) {
  auto caller = house.wait(house.app->sessions.authenticate(welcome.token));
  house.settle();
  return caller;
}

TEST(Players, ALoginLastsAYearFromItsLastUse) {
  Clubhouse house;
  const Welcome welcome = log_in_guest(house);
  for (int year = 0; year < 3; ++year) {
    house.restart(364 * kDay);
    EXPECT_EQ(must(use_login(house, welcome))->player, welcome.player);
  }
  house.loop.pass(365 * kDay);
  EXPECT_THAT(refusal_of(use_login(house, welcome)), HasSubstr("unauthorized"));
  house.restart();
  EXPECT_THAT(refusal_of(use_login(house, welcome)), HasSubstr("unauthorized"));
}

TEST(Players, AConnectionThatStaysOpenKeepsItsLogin) {
  Clubhouse house;
  const Welcome welcome = log_in_guest(house);
  const Caller held = must(use_login(house, welcome));
  for (int step = 0; step < 8; ++step) {
    house.loop.pass(100 * kDay);
    house.settle();
  }
  EXPECT_TRUE(held->valid_at(house.loop.now()));
  house.restart();
  EXPECT_EQ(must(use_login(house, welcome))->player, welcome.player);
}

TEST(Players, AGuestCannotTakeTheNameOfABotOrOfADeletedPlayer) {
  Clubhouse house;
  for (const char* name : {"easy BOT", "Former player"}) {
    EXPECT_THAT(refusal_of(house.wait(add_guest(*house.app, name))), HasSubstr("name_taken"));
  }
}

TEST(Players, ALinkLastsAQuarterOfAnHour) {
  Clubhouse house;
  const Player otter = house.guest("otter");
  const auto redeem_after = [&](Millis wait) {
    const auto made = boost::json::parse(must(house.call("POST /links", house.token_of(otter))));
    house.loop.pass(wait);
    return house.call("POST /sessions", {}, {{"link", made.at("link")}});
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
