#include "support/test_table.h"

namespace parlor::test {
namespace {

void take_back(const TestTable& party, Seat asker) {
  party.command(asker, "offer_takeback");
  party.command(1 - asker, "accept_takeback");
}

Folded without_notices(Folded view) {
  std::erase_if(view, [](const std::string& fact) { return fact.starts_with("Notice@"); });
  return view;
}

TEST(Takeback, FiveTimesOverLeavesTheStartInEveryViewAndTable) {
  TestServer server;
  const TestTable party(server, {"trid", {"me", "open"}});
  const auto watcher = server.watch(party.seated.id, std::nullopt);
  const Folded start = watcher->view;
  const PlacementRows placed = party.stored().placement;
  for (int i = 0; i < 5; ++i) {
    party.act(0, "b4N");
    if (i % 2 == 0) party.act(1, "b5B");
    take_back(party, 0);
    EXPECT_EQ(without_notices(watcher->view), start);
  }
  EXPECT_EQ(party.stored().placement, placed);
  EXPECT_EQ(server.connect()->find("SELECT count(*) FROM move"), 0);
  party.expect_consistent();
}

TEST(Takeback, AnotherMoveAndARestartGiveTheSamePosition) {
  TestServer server;
  const TestTable party(server, {"trid", {"me", "open"}});
  party.act(0, "b4N");
  party.act(1, "b5B");
  take_back(party, 1);
  party.act(1, "c5B");
  const Folded before = party.view();
  server.restart();
  EXPECT_EQ(party.view(), before);
  EXPECT_THAT(party.record(), HasSubstr("1. b2W-b4N c7B-c5B\n"));
  EXPECT_THAT(sql::first_column(server.connect()->query(
                  "SELECT move_in_the_game || move_notation FROM move ORDER BY 1")),
              ElementsAre("1b2W-b4N", "2c7B-c5B"));

  Folded replayed;
  for (const EventLines& frame : must(history_of(test_games(), party.stored(), {}, {})).frames)
    fold(replayed, frame);
  EXPECT_EQ(replayed, before);
  party.expect_consistent();
}

TEST(Takeback, TheAnswerIsNoLongerAcknowledgedAndItsPromptIsNotUsedAgain) {
  TestServer server;
  const TestTable party(server, {"trid", {"me", "open"}});
  party.act(0, "b4N");
  take_back(party, 0);
  party.command(1, "accept_takeback");
  EXPECT_THAT(
      refusal_of(server.submit(party.seated.id, action_entry(party.seated.players[0], 1, "b4N"))),
      HasSubstr("stale_prompt"));
  EXPECT_EQ(party.prompt(0)->id, 2);
  EXPECT_EQ(party.prompt(1), std::nullopt);
}

TEST(Takeback, OfMoveOneLetsTheRightSideRunOut) {
  TestServer server;
  const TestTable party(server,
                        {.game = "trid", .seats = {"me", "open"}, .clock = {{20 * kSecond}}});
  server.run_for(2 * kSecond);
  party.act(0);
  server.run_for(15 * kSecond);
  take_back(party, 0);
  EXPECT_THAT(party.view(), IsSupersetOf({"Player@0 bank 18000", "Player@1 bank 5000"}));
  server.run_for(18 * kSecond);
  EXPECT_EQ(party.state().update.outcome.value().results[0].result, "lose");
}

TEST(Takeback, NeedsAMoveAndTheOpponentsConsentAndLapsesWithTheNextMove) {
  TestServer server;
  const TestTable party(server, {"trid", {"me", "open"}});
  party.act(0);
  EXPECT_THAT(party.try_command(1, "offer_takeback"), HasSubstr("no move to take back"));
  party.command(0, "offer_takeback");
  EXPECT_THAT(party.try_command(0, "accept_takeback"), HasSubstr("nobody has asked"));
  party.act(1);
  EXPECT_THAT(party.try_command(1, "accept_takeback"), HasSubstr("nobody has asked"));
  EXPECT_THAT(
      TestTable(server, {"mahjong", {"me", "open", "open"}}).try_command(0, "offer_takeback"),
      HasSubstr("no takebacks"));
}

TEST(Takeback, IsGrantedByABotUnlessTheGameIsRated) {
  for (const bool rated : {false, true}) {
    TestServer server;
    const TestTable party(server, {.game = "trid", .seats = {"me", "bot:random"}, .rated = rated});
    party.act(0);
    server.settle();
    EXPECT_THAT(party.try_command(0, "offer_takeback"), HasSubstr(rated ? "rated" : "accepted"));
    server.settle();
    EXPECT_EQ(party.stored().snapshot.progress.moves, rated ? 2 : 0);
  }
}

}  // namespace
}  // namespace parlor::test
