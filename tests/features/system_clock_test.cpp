#include "server/accounts/accounts.h"
#include "support/party.h"

namespace parlor::test {
namespace {

using ::testing::AllOf;
using ::testing::Ge;
using ::testing::Le;
using ::testing::SizeIs;

TableRequest trid_with(ClockSetting clock) {
  return {.game = "trid", .seats = {"me", "open"}, .clock = clock};
}

/// Takes a second of the server's life, in which it notices.
void step_system_clock(Clubhouse& house, Millis step) {
  house.settle();
  house.loop.step_system_clock(step);
  house.live_through(kSecond);
  ASSERT_EQ(house.loop.now(), house.loop.system_time());
}

constexpr std::array kSteps = {-400 * kDay, -kHour, -3 * kSecond, 3 * kSecond, kHour, 400 * kDay};

TEST(SystemClock, AStepEitherWayChargesALiveClockForTheTimeThatReallyPassed) {
  for (const Millis step : kSteps) {
    Clubhouse house;
    const Party party(house, trid_with({.bank = 30 * kSecond}));
    house.live_through(4 * kSecond);
    step_system_clock(house, step);
    EXPECT_EQ(party.time_left(0), 25 * kSecond) << step;
    house.live_through(2 * kSecond);
    party.act(0);
    EXPECT_THAT(party.view(), Contains("Player@0 bank 23000")) << step;
    EXPECT_THAT(party.view(), Not(Contains(HasSubstr("downtime")))) << step;
    EXPECT_EQ(party.stored().journal.back().at, house.loop.system_time());

    house.live_through((30 * kSecond) - 1);
    EXPECT_EQ(party.state().update.status, GameStatus::kPlaying) << step;
    house.live_through(1);
    EXPECT_EQ(party.state().update.status, GameStatus::kFinished) << step;
    party.expect_sound();
  }
}

TEST(SystemClock, AMoveBeforeTheStepIsNoticedIsChargedAsEver) {
  for (const Millis step : kSteps) {
    Clubhouse house;
    const Party party(house, trid_with({.bank = 30 * kSecond}));
    house.live_through(4 * kSecond);
    house.loop.step_system_clock(step);
    party.act(0);
    EXPECT_THAT(party.view(), Contains("Player@0 bank 26000")) << step;
  }
}

TEST(SystemClock, AStepCostsNoTimeAtASlowGameThatIsNotInMemory) {
  for (const Millis step : kSteps) {
    Clubhouse house;
    const Party party(house, trid_with({.per_move = 3 * kDay}));
    house.live_through(2 * kHour);
    ASSERT_EQ(house.app->tables.in_memory(), 0);
    step_system_clock(house, step);
    EXPECT_GE(party.time_left(0), (3 * kDay) - (2 * kHour) - kSecond) << step;
    EXPECT_LE(party.time_left(0), 3 * kDay) << step;
    party.expect_sound();
  }
}

TEST(SystemClock, AMachineThatBootsFastAndIsCorrectedPlaysOn) {
  Clubhouse house;
  const Party slow(house, trid_with({.per_move = 3 * kDay}));
  house.settle();
  house.loop.step_system_clock(kHour);
  house.restart();
  step_system_clock(house, -kHour);
  EXPECT_EQ(slow.time_left(0), (3 * kDay) - kSecond);

  const Party live(house, trid_with({.bank = kMinute}));
  house.live_through(5 * kSecond);
  live.act(0);
  EXPECT_THAT(live.view(), Contains("Player@0 bank 55000"));
  EXPECT_THAT(live.stored().journal, SizeIs(3));
}

TEST(SystemClock, AClockThatWentBackWhileTheServerWasDownStillRunsOut) {
  Clubhouse house;
  const Party party(house, trid_with({.bank = 30 * kSecond}));
  house.live_through(4 * kSecond);
  house.loop.step_system_clock(-kDay);
  house.restart(kMinute);
  house.settle();
  EXPECT_THAT(party.time_left(0), AllOf(Ge(26 * kSecond), Le(40 * kSecond)));
  house.live_through(40 * kSecond);
  EXPECT_EQ(party.state().update.status, GameStatus::kFinished);
  party.expect_sound();
}

TEST(SystemClock, TheWarningThatAPauseEndsLastsItsMinute) {
  for (const Millis step : kSteps) {
    Clubhouse house;
    const Party party(house, trid_with({.bank = 30 * kSecond}));
    party.command(0, "offer_pause");
    party.command(1, "accept_pause");
    party.command(1, "resume");
    step_system_clock(house, step);
    house.live_through((59 * kSecond) - 1);
    EXPECT_EQ(party.prompt(0), std::nullopt) << step;
    house.live_through(1);
    EXPECT_EQ(party.time_left(0), 30 * kSecond) << step;
  }
}

TEST(SystemClock, ATableThatWaitsAndALoginLastAsLongAsTheyWereMeantTo) {
  for (const Millis step : {-400 * kDay, 400 * kDay}) {
    Clubhouse house;
    house.live_through(kMinute);
    const Welcome host = must(house.wait(add_guest(*house.app, "host")));
    const std::string id = must(house.create(host.player, trid_with({kMinute}))).id;
    const auto log_in = [&] { return house.wait(house.app->sessions.authenticate(host.token)); };
    const Caller open_stream = must(log_in());
    step_system_clock(house, step);
    house.live_through(kDay - kMinute);
    EXPECT_EQ(house.state(id, std::nullopt).update.status, GameStatus::kWaiting) << step;
    EXPECT_TRUE(open_stream->valid_at(house.loop.now())) << step;
    EXPECT_TRUE(log_in()) << step;
    house.live_through(10 * kMinute);
    EXPECT_EQ(house.state(id, std::nullopt).update.status, GameStatus::kAborted) << step;
  }
}

TEST(Downtime, TheTimeThatAPlayerNeedsToReconnectIsNotCharged) {
  Clubhouse house;
  const Party party(house, trid_with({.bank = 30 * kSecond}));
  house.live_through(28 * kSecond);
  house.restart(kMinute);
  house.live_through(7 * kSecond);
  const auto page = house.watch(party.seated.id, party.seated.players[0].id);
  EXPECT_EQ(party.time_left(0), 2 * kSecond);
  house.live_through(kSecond);
  party.act(0);
  EXPECT_THAT(page->view, Contains("Player@0 bank 1000"));
  // Black has not been heard from, and has two of the ten seconds left.
  EXPECT_EQ(party.time_left(1), 32 * kSecond);
  party.expect_sound();
}

TEST(Downtime, AMoveThatIsSentAgainGainsNothingFromTheTimeToReconnect) {
  Clubhouse house;
  const Party party(house, trid_with({.bank = 30 * kSecond}));
  house.live_through(20 * kSecond);
  house.restart(kMinute);
  house.live_through(kSecond);
  must(house.submit(party.seated.id, action_entry(party.seated.players[0], 1, "b4N")));
  EXPECT_THAT(party.view(), Contains("Player@0 bank 10000"));
}

TEST(Downtime, AHeartbeatThatIsStoredLateStillFindsItsOutageBeforeATimeOut) {
  Clubhouse house;
  const Party party(house, trid_with({.per_move = 4 * kSecond}));
  const auto page = house.watch(party.seated.id, party.seated.players[0].id);
  house.settle();
  // The heartbeat is sent, and its answer is heard only when the time has run out.
  house.loop.pass(kSecond);
  house.loop.pass(3500);
  house.settle();
  EXPECT_EQ(party.state().update.status, GameStatus::kPlaying);
  EXPECT_EQ(party.time_left(0), 3 * kSecond);
}

TEST(Downtime, TheTimeThatAMoveTookToBeStoredIsNotChargedToTheNextPlayer) {
  Clubhouse house;
  const Party party(house, trid_with({.per_move = 3 * kSecond}));
  const auto page = house.watch(party.seated.id, party.seated.players[1].id);
  house.settle();
  house.app->tables.find(party.seated.id)
      ->submit(action_entry(party.seated.players[0], 1, "b4N"))
      .detach();
  house.loop.pass(2 * kSecond);
  house.settle();
  EXPECT_EQ(party.time_left(1), 3 * kSecond);
  party.expect_sound();
}

TEST(Clocks, ABotThatTheServerKeepsWaitingDoesNotLoseOnTime) {
  Clubhouse house;
  house.loop.held_work.emplace();
  const Party party(house,
                    {.game = "trid", .seats = {"bot:easy", "me"}, .clock = {{.bank = kSecond}}});
  house.live_through(kMinute);
  const auto held = std::exchange(house.loop.held_work, std::nullopt);
  for (const Task& work : *held) work();
  house.settle();
  EXPECT_TRUE(party.prompt(1));
  party.expect_sound();
}

TEST(Downtime, DoesNotUseUpTheWarningThatAPauseEnds) {
  Clubhouse house;
  const Party party(house, trid_with({.bank = 30 * kSecond}));
  party.command(0, "offer_pause");
  party.command(1, "accept_pause");
  party.command(1, "resume");
  house.live_through(10 * kSecond);
  house.restart(kHour);
  house.live_through(49 * kSecond);
  EXPECT_EQ(party.prompt(0), std::nullopt);
  house.live_through(kSecond);
  EXPECT_EQ(party.time_left(0), 30 * kSecond);
  party.expect_sound();
}

}  // namespace
}  // namespace parlor::test
