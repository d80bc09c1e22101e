#include <thread>

#include "server/fair_queue.h"
#include "server/tables/bots/scheduler.h"
#include "server/tables/sql/listings.h"
#include "support/test_table.h"

namespace parlor::test {
namespace {

using ::testing::SizeIs;
using ::testing::StartsWith;

TEST(FairQueue, ServesOwnersInTurnAndHighJobsFirstButNotForEver) {
  TestLoop loop;
  FairQueue queue(loop, 1);
  FairQueue::Slot running;
  queue.add("hog", [&running](FairQueue::Slot slot) { running = std::move(slot); });
  std::vector<std::string> order;
  const auto add = [&](const std::string& owner, FairQueue::Priority priority) {
    queue.add(owner, [&order, owner](const FairQueue::Slot&) { order.push_back(owner); }, priority);
  };
  add("idler", FairQueue::Priority::kLow);
  for (const char* owner : {"hog", "hog", "hog", "ann", "bob", "ann"})
    add(owner, FairQueue::Priority::kHigh);
  EXPECT_THAT(order, IsEmpty());
  running.reset();
  loop.run_until([&order] { return order.size() == 7; });
  EXPECT_THAT(order, ElementsAre("hog", "ann", "bob", "idler", "hog", "ann", "hog"));
}

/// Runs what is offloaded on threads of its own.
class ThreadedLoop final : public Loop {
 public:
  [[nodiscard]] Millis now() const override { return inner.now(); }
  void post(Task task) override { inner.post(std::move(task)); }
  Timer after(Millis delay, Task task) override { return inner.after(delay, std::move(task)); }
  void offload(Lane /*lane*/, Task work) override { threads_.emplace_back(std::move(work)); }

  TestLoop inner;

 private:
  std::vector<std::jthread> threads_;
};

TEST(BotScheduler, ALongSearchAtATableWithoutPeopleMakesWayForAPersonsGame) {
  ThreadedLoop loop;
  BotScheduler bots({&loop, nullptr, {}});
  const auto wanted = std::make_shared<int>();
  std::vector<std::string> answers;
  const auto note = [&answers](const Result<std::string>& answer) { answers.push_back(*answer); };
  const auto to_the_end = [](const Budget& budget) {
    while (budget.used(0) < 1) std::this_thread::yield();
    return "bots";
  };
  bots.think({1, false, kHour, to_the_end, wanted}, note);
  bots.think({1, false, 1, to_the_end, wanted}, note);
  bots.think({2, true, kHour, [](const Budget&) { return "person"; }, wanted}, note);
  loop.inner.run_until([&answers] { return answers.size() == 3; });
  EXPECT_THAT(answers, ElementsAre("bots", "person", "bots"));
}

TEST(BotScheduler, SpacesOutMovesWithoutPeopleOnceThereHaveBeenMany) {
  TestLoop loop;
  BotScheduler bots({&loop, nullptr, {}});
  bots.set_moves_at_full_speed(3);
  int made = 0;
  for (int move = 0; move < 6; ++move)
    bots.move_without_people(move, [&made](const FairQueue::Slot&) { ++made; });
  EXPECT_EQ(made, 3);
  loop.pass(100);
  EXPECT_EQ(made, 5);
  loop.pass(kSecond);
  bots.move_without_people(1, [&made](const FairQueue::Slot&) { ++made; });
  EXPECT_EQ(made, 7);
}

Result<> cancel(TestServer& server, const std::string& id, const Player& player) {
  return server.submit(id, {entry::Cancel(), player});
}

TEST(Hosts, ListAndEndTheTablesThatTheyMadeForOthers) {
  TestServer server;
  const Player host = server.guest("host");
  const auto mine = [&] { return must(server.read(games_of, host.id, 0, 10)); };
  const std::string bots =
      must(server.create(host, {.game = "trid", .seats = {"bot:random", "bot:random"}})).id;
  const std::string people =
      must(server.create(host, {.game = "trid", .seats = {"open", "open"}})).id;
  const Player white = server.guest("white");
  for (const Player& player : {white, server.guest("black")})
    must(server.submit(people, {entry::Join(), player}));
  ASSERT_THAT(mine(), SizeIs(2));
  EXPECT_EQ(mine().front().made_by, host);

  EXPECT_THAT(refusal_of(cancel(server, people, white)), HasSubstr("only the player who made"));
  for (const std::string& id : {bots, people}) {
    must(cancel(server, id, host));
    EXPECT_EQ(server.state(id, host.id).update.aborted_by, "cancelled");
    EXPECT_THAT(audit(test_games(), server.stored(id)), IsEmpty());
  }
  EXPECT_THAT(mine(), IsEmpty());
}

TEST(Hosts, CannotCancelTheirWayOutOfALoss) {
  TestServer server;
  const TestTable own(server, {.game = "trid", .seats = {"me", "open"}});
  EXPECT_THAT(own.try_command(0, "cancel"), HasSubstr("you can only resign"));

  for (const bool rated : {true, false}) {
    const TestTable left(
        server,
        {.game = "carcassonne", .seats = {"me", "bot:random", "bot:random"}, .rated = rated},
        kNaturalPace);
    left.command(0, "resign");
    EXPECT_EQ(left.try_command(0, "cancel") == "accepted", !rated);
  }
}

TEST(Hosts, HaveOnlySoManyTablesThatAreNotOver) {
  TestServer server;
  const Player host = server.guest("host");
  const TableRequest request{.game = "trid", .seats = {"open", "open"}};
  std::vector<Result<State>> made;
  for (int i = 0; i < Tables::kMostOpenTables + 3; ++i) {
    server.app->tables.create(host, request).then([&made](Result<State> state) {
      made.push_back(std::move(state));
    });
  }
  server.loop.run_until([&made] { return std::ssize(made) == Tables::kMostOpenTables + 3; });
  EXPECT_EQ(std::ranges::count_if(made, &Result<State>::has_value), Tables::kMostOpenTables);
  EXPECT_THAT(refusal_of(server.create(host, request)), HasSubstr("500 tables"));
  must(server.create(server.guest("other"), request));
  must(cancel(server, std::ranges::find_if(made, &Result<State>::has_value)->value().id, host));
  must(server.create(host, request));
}

TEST(Quotas, OffersAreBoundedAndTheGameCanStillBePlayedOut) {
  TestServer server;
  const TestTable party(server, {.game = "trid", .seats = {"me", "open"}});
  const auto table = server.app->tables.find(party.seated.id);
  for (int offer = 0; offer < 1100; ++offer) {
    table->submit({entry::OfferDraw(), party.seated.players[0]}).detach();
    table->submit({entry::DeclineDraw(), party.seated.players[1]}).detach();
  }
  EXPECT_THAT(party.try_command(0, "offer_takeback"), StartsWith("rate_limited"));
  EXPECT_THAT(party.try_command(0, "decline_takeback"), StartsWith("rate_limited"));
  EXPECT_THAT(party.stored().journal, SizeIs(2000));

  server.restart();
  EXPECT_THAT(party.try_command(0, "offer_draw"), StartsWith("rate_limited"));
  party.act(0);
  party.command(0, "offer_takeback");
  party.command(1, "offer_draw");
  party.command(0, "decline_draw");
  party.command(0, "resign");
  party.expect_consistent();
}

TEST(Takeback, ManyOfThemAcrossALongLineEachRestoreTheViewThatWas) {
  TestServer server;
  const TestTable party(server, {.game = "trid", .seats = {"me", "open"}});
  const auto page = server.watch(party.seated.id, std::nullopt);
  const auto board = [&page] {
    Folded view = page->view;
    std::erase_if(view, [](const std::string& fact) { return fact.starts_with("Notice"); });
    return view;
  };
  Random random = Deal("takebacks").stream(Purpose::kBot, 0);
  std::vector<Folded> before;
  for (const std::size_t length : {70, 63, 65, 30, 34, 0}) {
    while (before.size() < length) {
      const Seat seat = before.size() % 2;
      before.push_back(board());
      party.act(seat, random.pick(party.prompt(seat)->actions));
    }
    for (; before.size() > length; before.pop_back()) {
      party.command(1 - (before.size() % 2), "offer_takeback");
      party.command(before.size() % 2, "accept_takeback");
      ASSERT_EQ(board(), before.back()) << before.size();
    }
  }
  party.expect_consistent();
}

TEST(LongGames, AreLoadedShownTakenBackAndEndedOffTheLoopWhileOthersPlayOn) {
  TestServer server;
  const TestTable big(server, {.game = "trid", .seats = {"me", "open"}});
  Random random = Deal("takebacks").stream(Purpose::kBot, 0);
  for (std::size_t ply = 0; ply < kShortJournal; ++ply)
    big.act(ply % 2, random.pick(big.prompt(ply % 2)->actions));
  big.command(1, "offer_takeback");
  server.restart();
  const TestTable small(server, {.game = "trid", .seats = {"me", "open"}});
  const auto table = server.app->tables.find(big.seated.id);

  Seat to_move = 0;
  const auto expect_off_the_loop = [&](auto operation) {
    bool answered = false;
    server.loop.held_work.emplace();
    std::move(operation).then([&answered](const auto& result) { answered = result.has_value(); });
    small.act(std::exchange(to_move, 1 - to_move));
    server.settle();
    EXPECT_FALSE(answered);
    const auto held = std::exchange(server.loop.held_work, std::nullopt);
    for (const Task& work : *held) work();
    server.loop.run_until([&answered] { return answered; });
  };
  const Player& white = big.seated.players[0];
  expect_off_the_loop(table->inspect());
  expect_off_the_loop(table->state_for(white.id));
  expect_off_the_loop(table->submit({entry::AcceptTakeback(), white}));
  expect_off_the_loop(table->submit({entry::Resign(), white}));
  big.expect_consistent();
}

TEST(Clocks, ABareKingDrawsWhenItsOpponentRunsOutOfTime) {
  const Rules& rules = *must(find_rules(test_games(), "trid"));
  const auto results = [&rules](int version, Seat late) {
    Match match = must(Match::start(
        rules,
        {.rules_version = version,
         .position = "4/4/4/KR2,4/4/4/4,3k/4/4/4,QL1w:2/2,QL6b:2/2,KL1w:2/2,KL6b:2/2 w - - 0 1"}));
    if (late == 1) must(match.act(0, match.game().default_action(0)));
    must(match.command(late, Command::kTimeOut));
    EXPECT_EQ(match.outcome()->ending, "timeout");
    return std::pair(match.outcome()->results[0].points, match.outcome()->results[1].points);
  };
  EXPECT_EQ(results(rules.version, 0), std::pair(0.5, 0.5));
  EXPECT_EQ(results(rules.version, 1), std::pair(1.0, 0.0));
  EXPECT_EQ(results(1, 0), std::pair(0.0, 1.0)) << "a stored game keeps its result";
}

}  // namespace
}  // namespace parlor::test
