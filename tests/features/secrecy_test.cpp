#include "server/replays/replays.h"
#include "support/bids.h"
#include "support/test_server.h"

namespace parlor::test {
namespace {

/// All that seat 0 and a spectator are sent while the other seats of three bid in secret.
std::vector<std::string> seen_while(const std::vector<std::pair<Seat, std::size_t>>& secret_bids) {
  TestServer server;
  const auto table =
      server.start({.game = "bids", .seats = {"me", "open", "open"}, .seed = "same"});
  const PlayerId viewer = table.players[0].id;
  const auto joined = server.watch(table.id, viewer);
  const auto spectator = server.watch(table.id, std::nullopt);
  for (const auto& [seat, choice] : secret_bids) {
    const Player& bidder = table.players[seat];
    must(server.submit(
        table.id,
        action_entry(bidder, 1, server.state(table.id, bidder.id).update.prompt->actions[choice])));
  }

  std::vector<std::string> seen = joined->messages;
  seen.insert(seen.end(), spectator->messages.begin(), spectator->messages.end());
  server.restart();
  seen.push_back(server.watch(table.id, viewer)->messages.at(0));
  const std::string token = server.token_of(table.players[0]);
  seen.push_back(must(server.call("GET /games/" + table.id + "/history", token)));
  seen.push_back(refusal_of(server.call("GET /games/" + table.id + "/record", token)));
  std::string listing = must(server.call("GET /me/games", token));
  seen.push_back(listing.erase(listing.find(table.id), table.id.size()));
  seen.push_back(refusal_of(server.submit(table.id, action_entry(table.players[0], 2, "take"))));
  return seen;
}

TEST(Secrecy, WhatOthersAnswerAndWhetherTheyHaveChangesNoByteOnJoinRejoinHistoryOrExport) {
  const auto nobody = seen_while({});
  EXPECT_EQ(seen_while({{1, 0}}), nobody);
  EXPECT_EQ(seen_while({{1, 1}}), nobody);
  EXPECT_EQ(seen_while({{2, 0}, {1, 1}}), nobody);
}

TEST(Secrecy, ASeatSeesItsOwnCardsAndNoOthers) {
  TestServer server;
  const auto table = server.start({"bids", {"me", "open"}});
  const Folded own = server.watch(table.id, table.players[1].id)->view;
  EXPECT_THAT(own, Contains(HasSubstr("Bidder@1 holds")).Times(2));
  EXPECT_THAT(own, Not(Contains(HasSubstr("Bidder@0 holds"))));
  EXPECT_THAT(server.watch(table.id, server.guest("stranger").id)->view,
              Not(Contains(HasSubstr("holds"))));
}

TEST(Secrecy, NoHandIsShownBeforeTheStart) {
  TestServer server;
  const Player host = server.guest("host");
  const State waiting = must(server.create(host, {"bids", {"me", "open"}}));
  EXPECT_THAT(waiting.update.events, Not(HasSubstr("Bidder")));
  const auto watcher = server.watch(waiting.id, host.id);
  must(server.submit(waiting.id, {entry::Join(), server.guest("guest")}));
  EXPECT_THAT(watcher->view, Contains(HasSubstr("Bidder@0 holds")));
}

TEST(Secrecy, TheRecordWithItsSecretIsTheOperatorsAloneUntilTheEnd) {
  TestServer server;
  const auto table = server.start({.game = "bids", .seats = {"me", "open"}, .seed = "the secret"});
  const auto record = [&] { return server.call("GET /games/" + table.id + "/record"); };
  EXPECT_THAT(refusal_of(record()), ::testing::StartsWith("forbidden"));
  EXPECT_THAT(must(record_of(test_games(), server.stored(table.id), "parlor", true)),
              HasSubstr("the secret"));
  must(server.submit(table.id, must(command_entry(table.players[0], "resign"))));
  EXPECT_THAT(must(record()), HasSubstr("[Secret \"the secret\"]"));
}

TEST(Secrecy, TwoNewGamesAndOneAfterARestartAreAllDealtDifferently) {
  TestServer server;
  const auto deal = [&server] {
    return server.stored(server.start({"bids", {"me", "open"}}).id).placement;
  };
  const PlacementRows first = deal();
  const PlacementRows second = deal();
  server.restart();
  EXPECT_NE(first, second);
  EXPECT_THAT(deal(), Not(::testing::AnyOf(first, second)));
}

}  // namespace
}  // namespace parlor::test
