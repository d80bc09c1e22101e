#include "server/accounts/accounts.h"
#include "support/test_table.h"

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
void step_system_clock(TestServer& server, Millis step) {
  server.settle();
  server.loop.step_system_clock(step);
  server.run_for(kSecond);
  ASSERT_EQ(server.loop.now(), server.loop.system_time());
}

constexpr std::array kSteps = {-400 * kDay, -kHour, -3 * kSecond, 3 * kSecond, kHour, 400 * kDay};

TEST(SystemClock, AStepEitherWayChargesALiveClockForTheTimeThatReallyPassed) {
  for (const Millis step : kSteps) {
    TestServer server;
    const TestTable party(server, trid_with({.bank = 30 * kSecond}));
    server.run_for(4 * kSecond);
    step_system_clock(server, step);
    EXPECT_EQ(party.time_left(0), 25 * kSecond) << step;
    server.run_for(2 * kSecond);
    party.act(0);
    EXPECT_THAT(party.view(), Contains("Player@0 bank 23000")) << step;
    EXPECT_THAT(party.view(), Not(Contains(HasSubstr("downtime")))) << step;
    EXPECT_EQ(party.stored().journal.back().at, server.loop.system_time());

    server.run_for((30 * kSecond) - 1);
    EXPECT_EQ(party.state().update.status, GameStatus::kPlaying) << step;
    server.run_for(1);
    EXPECT_EQ(party.state().update.status, GameStatus::kFinished) << step;
    party.expect_consistent();
  }
}

TEST(SystemClock, AMoveBeforeTheStepIsNoticedIsChargedAsEver) {
  for (const Millis step : kSteps) {
    TestServer server;
    const TestTable party(server, trid_with({.bank = 30 * kSecond}));
    server.run_for(4 * kSecond);
    server.loop.step_system_clock(step);
    party.act(0);
    EXPECT_THAT(party.view(), Contains("Player@0 bank 26000")) << step;
  }
}

TEST(SystemClock, AStepCostsNoTimeAtASlowGameThatIsNotInMemory) {
  for (const Millis step : kSteps) {
    TestServer server;
    const TestTable party(server, trid_with({.per_move = 3 * kDay}));
    server.run_for(2 * kHour);
    ASSERT_EQ(server.app->tables.in_memory(), 0);
    step_system_clock(server, step);
    EXPECT_GE(party.time_left(0), (3 * kDay) - (2 * kHour) - kSecond) << step;
    EXPECT_LE(party.time_left(0), 3 * kDay) << step;
    party.expect_consistent();
  }
}

TEST(SystemClock, AMachineThatBootsFastAndIsCorrectedPlaysOn) {
  TestServer server;
  const TestTable slow(server, trid_with({.per_move = 3 * kDay}));
  server.settle();
  server.loop.step_system_clock(kHour);
  server.restart();
  step_system_clock(server, -kHour);
  EXPECT_EQ(slow.time_left(0), (3 * kDay) - kSecond);

  const TestTable live(server, trid_with({.bank = kMinute}));
  server.run_for(5 * kSecond);
  live.act(0);
  EXPECT_THAT(live.view(), Contains("Player@0 bank 55000"));
  EXPECT_THAT(live.stored().journal, SizeIs(3));
}

TEST(SystemClock, AClockThatWentBackWhileTheServerWasDownStillRunsOut) {
  TestServer server;
  const TestTable party(server, trid_with({.bank = 30 * kSecond}));
  server.run_for(4 * kSecond);
  server.loop.step_system_clock(-kDay);
  server.restart(kMinute);
  server.settle();
  EXPECT_THAT(party.time_left(0), AllOf(Ge(26 * kSecond), Le(40 * kSecond)));
  server.run_for(40 * kSecond);
  EXPECT_EQ(party.state().update.status, GameStatus::kFinished);
  party.expect_consistent();
}

TEST(SystemClock, TheWarningThatAPauseEndsLastsItsMinute) {
  for (const Millis step : kSteps) {
    TestServer server;
    const TestTable party(server, trid_with({.bank = 30 * kSecond}));
    party.command(0, "offer_pause");
    party.command(1, "accept_pause");
    party.command(1, "resume");
    step_system_clock(server, step);
    server.run_for((59 * kSecond) - 1);
    EXPECT_EQ(party.prompt(0), std::nullopt) << step;
    server.run_for(1);
    EXPECT_EQ(party.time_left(0), 30 * kSecond) << step;
  }
}

TEST(SystemClock, ATableThatWaitsAndALoginLastAsLongAsTheyWereMeantTo) {
  for (const Millis step : {-400 * kDay, 400 * kDay}) {
    TestServer server;
    server.run_for(kMinute);
    const NewSession host = must(server.wait(add_guest(*server.app, "host")));
    const std::string id = must(server.create(host.player, trid_with({kMinute}))).id;
    const auto log_in = [&] { return server.wait(server.app->sessions.authenticate(host.token)); };
    const Caller open_stream = must(log_in());
    step_system_clock(server, step);
    server.run_for(kDay - kMinute);
    EXPECT_EQ(server.state(id, std::nullopt).update.status, GameStatus::kWaiting) << step;
    EXPECT_TRUE(open_stream->valid_at(server.loop.now())) << step;
    EXPECT_TRUE(log_in()) << step;
    server.run_for(10 * kMinute);
    EXPECT_EQ(server.state(id, std::nullopt).update.status, GameStatus::kAborted) << step;
  }
}

TEST(Downtime, TheTimeThatAPlayerNeedsToReconnectIsNotCharged) {
  TestServer server;
  const TestTable party(server, trid_with({.bank = 30 * kSecond}));
  server.run_for(28 * kSecond);
  server.restart(kMinute);
  server.run_for(7 * kSecond);
  const auto page = server.watch(party.seated.id, party.seated.players[0].id);
  EXPECT_EQ(party.time_left(0), 2 * kSecond);
  server.run_for(kSecond);
  party.act(0);
  EXPECT_THAT(page->view, Contains("Player@0 bank 1000"));
  // Black has not been heard from, and has two of the ten seconds left.
  EXPECT_EQ(party.time_left(1), 32 * kSecond);
  party.expect_consistent();
}

TEST(Downtime, AMoveThatIsSentAgainGainsNothingFromTheTimeToReconnect) {
  TestServer server;
  const TestTable party(server, trid_with({.bank = 30 * kSecond}));
  server.run_for(20 * kSecond);
  server.restart(kMinute);
  server.run_for(kSecond);
  must(server.submit(party.seated.id, action_entry(party.seated.players[0], 1, "b4N")));
  EXPECT_THAT(party.view(), Contains("Player@0 bank 10000"));
}

TEST(Downtime, AHeartbeatThatIsStoredLateStillFindsItsOutageBeforeATimeOut) {
  TestServer server;
  const TestTable party(server, trid_with({.per_move = 4 * kSecond}));
  const auto page = server.watch(party.seated.id, party.seated.players[0].id);
  server.settle();
  // The heartbeat is sent, and its answer is heard only when the time has run out.
  server.loop.pass(kSecond);
  server.loop.pass(3500);
  server.settle();
  EXPECT_EQ(party.state().update.status, GameStatus::kPlaying);
  EXPECT_EQ(party.time_left(0), 3 * kSecond);
}

TEST(Downtime, TheTimeThatAMoveTookToBeStoredIsNotChargedToTheNextPlayer) {
  TestServer server;
  const TestTable party(server, trid_with({.per_move = 3 * kSecond}));
  const auto page = server.watch(party.seated.id, party.seated.players[1].id);
  server.settle();
  server.app->tables.find(party.seated.id)
      ->submit(action_entry(party.seated.players[0], 1, "b4N"))
      .detach();
  server.loop.pass(2 * kSecond);
  server.settle();
  EXPECT_EQ(party.time_left(1), 3 * kSecond);
  party.expect_consistent();
}

TEST(Clocks, ABotThatTheServerKeepsWaitingDoesNotLoseOnTime) {
  TestServer server;
  server.loop.held_work.emplace();
  const TestTable party(
      server, {.game = "trid", .seats = {"bot:easy", "me"}, .clock = {{.bank = kSecond}}});
  server.run_for(kMinute);
  const auto held = std::exchange(server.loop.held_work, std::nullopt);
  for (const Task& work : *held) work();
  server.settle();
  EXPECT_TRUE(party.prompt(1));
  party.expect_consistent();
}

TEST(Downtime, DoesNotUseUpTheWarningThatAPauseEnds) {
  TestServer server;
  const TestTable party(server, trid_with({.bank = 30 * kSecond}));
  party.command(0, "offer_pause");
  party.command(1, "accept_pause");
  party.command(1, "resume");
  server.run_for(10 * kSecond);
  server.restart(kHour);
  server.run_for(49 * kSecond);
  EXPECT_EQ(party.prompt(0), std::nullopt);
  server.run_for(kSecond);
  EXPECT_EQ(party.time_left(0), 30 * kSecond);
  party.expect_consistent();
}

}  // namespace
}  // namespace parlor::test
