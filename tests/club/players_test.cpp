#include "support/clubhouse.h"

namespace parlor::test {
namespace {

TEST(Players, ALoginLastsAYear) {
  Clubhouse house;
  const Welcome welcome = must(house.wait<Welcome>(
      [&](const auto& reply) { house.club->players().add_guest("otter", reply); }));
  const auto authenticate = [&] {
    return house.wait<Caller>(
        [&](const auto& reply) { house.club->players().authenticate(welcome.token, reply); });
  };
  house.loop.pass(364 * kDay);
  const Caller held = must(authenticate());
  EXPECT_EQ(held->player, welcome.player);

  house.loop.pass(kDay);
  EXPECT_THAT(refusal_of(authenticate()), HasSubstr("unauthorized"));
  house.restart();
  EXPECT_THAT(refusal_of(authenticate()), HasSubstr("unauthorized"));
}

TEST(Players, ALinkLastsAQuarterOfAnHour) {
  Clubhouse house;
  const Player otter = house.guest("otter");
  const auto redeem_after = [&](Millis wait) {
    const auto code = must(house.wait<std::string>(
        [&](const auto& reply) { house.club->players().make_link(otter.id, reply); }));
    house.loop.pass(wait);
    return house.wait<Welcome>(
        [&](const auto& reply) { house.club->players().redeem_link(code, reply); });
  };
  EXPECT_EQ(must(redeem_after(14 * Millis{60'000})).player, otter);
  EXPECT_THAT(refusal_of(redeem_after(15 * Millis{60'000})), HasSubstr("expired"));
}

TEST(Players, ANameIsTrimmedAndComposed) {
  EXPECT_EQ(must(clean_name("  Z\u030Cofie ")), "\u017Dofie");
  EXPECT_THAT(refusal_of(clean_name("\xFF")), HasSubstr("bad_name"));
}

}  // namespace
}  // namespace parlor::test
