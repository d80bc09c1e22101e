#include "server/replays/replays.h"
#include "support/bids.h"
#include "support/clubhouse.h"

namespace parlor::test {
namespace {

/// All that seat 0 and a spectator are sent while the other seats of three bid in secret.
std::vector<std::string> seen_while(const std::vector<std::pair<Seat, std::size_t>>& secret_bids) {
  Clubhouse house;
  const auto table = house.start({.game = "bids", .seats = {"me", "open", "open"}, .seed = "same"});
  const PlayerId viewer = table.players[0].id;
  const auto joined = house.watch(table.id, viewer);
  const auto spectator = house.watch(table.id, std::nullopt);
  for (const auto& [seat, choice] : secret_bids) {
    const Player& bidder = table.players[seat];
    must(house.submit(
        table.id,
        action_entry(bidder, 1, house.state(table.id, bidder.id).update.prompt->actions[choice])));
  }

  std::vector<std::string> seen = joined->messages;
  seen.insert(seen.end(), spectator->messages.begin(), spectator->messages.end());
  house.restart();
  seen.push_back(house.watch(table.id, viewer)->messages.at(0));
  const std::string token = house.token_of(table.players[0]);
  seen.push_back(must(house.call("GET /games/" + table.id + "/history", token)));
  seen.push_back(refusal_of(house.call("GET /games/" + table.id + "/record", token)));
  std::string listing = must(house.call("GET /me/games", token));
  seen.push_back(listing.erase(listing.find(table.id), table.id.size()));
  seen.push_back(refusal_of(house.submit(table.id, action_entry(table.players[0], 2, "take"))));
  return seen;
}

TEST(Secrecy, WhatOthersAnswerAndWhetherTheyHaveChangesNoByteOnJoinRejoinHistoryOrExport) {
  const auto nobody = seen_while({});
  EXPECT_EQ(seen_while({{1, 0}}), nobody);
  EXPECT_EQ(seen_while({{1, 1}}), nobody);
  EXPECT_EQ(seen_while({{2, 0}, {1, 1}}), nobody);
}

TEST(Secrecy, ASeatSeesItsOwnCardsAndNoOthers) {
  Clubhouse house;
  const auto table = house.start({"bids", {"me", "open"}});
  const Folded own = house.watch(table.id, table.players[1].id)->view;
  EXPECT_THAT(own, Contains(HasSubstr("Bidder@1 holds")).Times(2));
  EXPECT_THAT(own, Not(Contains(HasSubstr("Bidder@0 holds"))));
  EXPECT_THAT(house.watch(table.id, house.guest("stranger").id)->view,
              Not(Contains(HasSubstr("holds"))));
}

TEST(Secrecy, NoHandIsShownBeforeTheStart) {
  Clubhouse house;
  const Player host = house.guest("host");
  const State waiting = must(house.create(host, {"bids", {"me", "open"}}));
  EXPECT_THAT(waiting.update.events, Not(HasSubstr("Bidder")));
  const auto watcher = house.watch(waiting.id, host.id);
  must(house.submit(waiting.id, {entry::Join(), house.guest("guest")}));
  EXPECT_THAT(watcher->view, Contains(HasSubstr("Bidder@0 holds")));
}

TEST(Secrecy, TheRecordWithItsSecretIsTheOperatorsAloneUntilTheEnd) {
  Clubhouse house;
  const auto table = house.start({.game = "bids", .seats = {"me", "open"}, .seed = "the secret"});
  const auto record = [&] { return house.call("GET /games/" + table.id + "/record"); };
  EXPECT_THAT(refusal_of(record()), ::testing::StartsWith("forbidden"));
  EXPECT_THAT(must(record_of(test_games(), house.stored(table.id), "parlor", true)),
              HasSubstr("the secret"));
  must(house.submit(table.id, must(command_entry(table.players[0], "resign"))));
  EXPECT_THAT(must(record()), HasSubstr("[Secret \"the secret\"]"));
}

TEST(Secrecy, TwoNewGamesAndOneAfterARestartAreAllDealtDifferently) {
  Clubhouse house;
  const auto deal = [&house] {
    return house.stored(house.start({"bids", {"me", "open"}}).id).snapshot.placement;
  };
  const Placement first = deal();
  const Placement second = deal();
  house.restart();
  EXPECT_NE(first, second);
  EXPECT_THAT(deal(), Not(::testing::AnyOf(first, second)));
}

}  // namespace
}  // namespace parlor::test
