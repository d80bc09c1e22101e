#include <future>

#include "server/replays/audit.h"
#include "support/bids.h"
#include "support/clubhouse.h"

namespace parlor::test {
namespace {

TEST(Table, NothingIsAcknowledgedOrShownBeforeItIsOnDisk) {
  Clubhouse house;
  const auto [id, players] = house.start({"trid", {"me", "open"}});
  const auto black = house.watch(id, players[1].id);
  // This keeps the database's one writer busy.
  std::promise<void> begun;
  std::promise<void> released;
  house.db
      ->write([&begun, release = released.get_future().share()](Connection&) {
        begun.set_value();
        release.wait();
      })
      .detach();
  begun.get_future().wait();

  int replies = 0;
  const auto table = house.app->tables.find(id);
  table->submit(action_entry(players[0], 1, "b4N")).then([&replies](const Result<>& stored) {
    replies += stored ? 1 : 0;
  });
  table->state_for(players[1].id).then([&replies](const Result<State>&) { ++replies; });
  table->await_prompt(players[1].id, kMinute).then([&replies](const Result<Update>&) {
    ++replies;
  });
  EXPECT_EQ(house.stored(id).snapshot.progress.moves, 0);
  EXPECT_EQ(replies, 0);
  EXPECT_EQ(black->messages.size(), 1);

  released.set_value();
  house.loop.run_until([&replies] { return replies == 3; });
  EXPECT_EQ(black->prompt->id, 1);
}

TEST(Table, AfterAFailedWriteItGoesBackToWhatIsStoredAndItsBotTriesAgain) {
  Clubhouse house;
  const auto [id, players] = house.start({"trid", {"me", "bot:random"}});
  const auto white = house.watch(id, players[0].id);
  house.settle();
  const auto outside = house.connect();
  outside->run_script(
      house.is_on_postgres()
          ? "ALTER TABLE journal ADD CONSTRAINT fault CHECK (1 / (seat - 1) < 9) NOT VALID"
          : "CREATE TRIGGER fault BEFORE INSERT ON journal WHEN new.seat = 1 "
            "BEGIN SELECT json('{'); END");

  must(house.submit(id, action_entry(players[0], 1, "b4N")));
  EXPECT_THAT(house.state(id, players[0].id).update.events, Not(HasSubstr("Move@2")));
  EXPECT_EQ(white->prompt, std::nullopt);

  outside->run_script(house.is_on_postgres() ? "ALTER TABLE journal DROP CONSTRAINT fault"
                                             : "DROP TRIGGER fault");
  house.loop.run_until([&] {
    house.loop.pass(kMinute);
    return white->prompt.has_value();
  });
  EXPECT_EQ(white->view, folded_from(house.state(id, players[0].id).update.events));
  EXPECT_THAT(audit(test_games(), house.stored(id)), IsEmpty());
}

TEST(Table, ThatLosesToAnotherWriterReloadsAndTriesAgainWhileItsPromptStands) {
  Clubhouse house;
  const auto table = house.start({"bids", {"me", "open", "open"}});
  const auto first = house.watch(table.id, table.players[0].id);
  const auto second = house.watch(table.id, table.players[1].id);
  const auto bids = first->prompt->actions;

  // A second owner of the same game, as on another server.
  const bool stopping = false;
  FairQueue slow_work(house.loop, 1);
  BotScheduler bots(*house.app);
  const auto rival = std::make_shared<Table>(
      *house.app, Table::Shared{&house.app->tables.uptime(), &bots, &slow_work, &stopping},
      table.id);
  must(house.wait(rival->submit(action_entry(table.players[0], 1, bids[0]))));

  must(house.submit(table.id, action_entry(table.players[1], 1, second->prompt->actions[0])));
  EXPECT_EQ(first->prompt, std::nullopt);
  EXPECT_THAT(second->messages, Contains(HasSubstr(R"("type":"snapshot")")).Times(1));
  EXPECT_EQ(first->view, folded_from(house.state(table.id, table.players[0].id).update.events));
  EXPECT_THAT(refusal_of(house.submit(table.id, action_entry(table.players[0], 1, bids[1]))),
              HasSubstr("stale_prompt"));
  EXPECT_EQ(house.stored(table.id).snapshot.progress.moves, 2);
}

TEST(Table, SimultaneousAnswersAreAllKeptAndGiveTheSameGameInAnyOrderAcrossARestart) {
  std::set<Folded> outcomes;
  std::vector<Seat> order = {0, 1, 2};
  do {
    Clubhouse house;
    const auto [id, players] =
        house.start({.game = "bids", .seats = {"me", "open", "open"}, .seed = "same"});
    for (const Seat seat : order) {
      const Prompt prompt = house.state(id, players[seat].id).update.prompt.value();
      EXPECT_EQ(prompt.id, 1);
      must(house.submit(id, action_entry(players[seat], 1, prompt.actions[0])));
      house.restart();
    }
    outcomes.insert(folded_from(house.state(id, std::nullopt).update.events));
  } while (std::ranges::next_permutation(order).found);
  ASSERT_EQ(outcomes.size(), 1);
  EXPECT_THAT(*outcomes.begin(), Contains(HasSubstr(" bid ")).Times(3));
}

TEST(Table, EachStepOfAnActionIsSent) {
  Clubhouse house;
  const auto table = house.start({"bids", {"me", "bot:random"}});
  const auto player = house.watch(table.id, table.players[0].id);
  while (house.state(table.id, std::nullopt).update.status == GameStatus::kPlaying) {
    if (player->prompt)
      must(house.submit(table.id, action_entry(table.players[0], player->prompt->id,
                                               player->prompt->actions[0])));
  }
  // The point is paid while the bids still lie on the table, though both happen in one action.
  const std::string& last = player->messages.back();
  EXPECT_LT(last.find(R"("@prop":"points")"), last.find(R"("@prop":"bid")"));
  EXPECT_THAT(last, HasSubstr(R"("@prop":"bid")"));
  EXPECT_EQ(house.connect()->find("SELECT sum(points) FROM scoring WHERE reason = 'trick'"), 4);
}

TEST(Table, LeavesMemoryWhenIdleAndUnwatchedAndComesBackADayLater) {
  Clubhouse house;
  const auto [id, players] = house.start({"trid", {"me", "open"}});
  must(house.submit(id, action_entry(players[0], 1, "b4N")));
  auto watcher = house.watch(id, std::nullopt);
  house.loop.pass(10 * kMinute);
  EXPECT_EQ(house.app->tables.in_memory(), 1);
  watcher.reset();
  house.loop.pass(kMinute * 60 * 24);
  EXPECT_EQ(house.app->tables.in_memory(), 0);

  EXPECT_THAT(folded_from(house.state(id, players[1].id).update.events),
              Contains("Move@1 short b4N"));
  must(house.submit(id, action_entry(players[1], 1, "b5B")));
}

}  // namespace
}  // namespace parlor::test
