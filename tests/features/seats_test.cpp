// What comes before a game and after it: kept seats, expiry, rematches, and playing on.
#include "base/crypto.h"
#include "records/file.h"
#include "support/test_table.h"

namespace parlor::test {
namespace {

Result<State> rematch(const TestTable& party, const Player& player) {
  return party.server->wait(party.server->app->tables.rematch(party.seated.id, player));
}

Entry join_with(const Player& player, std::string contribution = {}) {
  return {entry::Join{.contribution = std::move(contribution)}, player};
}

TEST(Seats, ATableThatNeverStartsExpiresAndOneThatHasStartedDoesNot) {
  TestServer server;
  const Player host = server.guest("host");
  const State slow = must(server.create(host, {"trid", {"me", "open"}}));
  const State live =
      must(server.create(host, {.game = "trid", .seats = {"me", "open"}, .clock = {{kMinute}}}));
  const TestTable started(server, {"trid", {"me", "open"}});
  const auto ending_after = [&](Millis time, const State& table) {
    server.restart(time);
    server.settle();
    return server.stored(table.id).snapshot.progress.ending;
  };
  EXPECT_EQ(ending_after(kDay - 1, live), "");
  EXPECT_EQ(ending_after(1, live), "expired");
  EXPECT_EQ(ending_after(12 * kDay, slow), "");
  EXPECT_EQ(ending_after(kDay, slow), "expired");
  EXPECT_THAT(refusal_of(server.submit(slow.id, join_with(server.guest("late")))),
              HasSubstr("cancelled"));
  EXPECT_EQ(started.state().update.status, GameStatus::kPlaying);
}

TEST(Seats, ABotFinishesForOneWhoResignsFromAGameOfSeveral) {
  TestServer server;
  const TestTable party(server, {"bids", {"me", "open", "open"}});
  party.command(1, "resign");
  party.command(1, "resign");
  EXPECT_EQ(party.prompt(1), std::nullopt);
  EXPECT_THAT(party.try_command(1, "return"), HasSubstr("you have resigned"));
  server.restart();
  while (!party.state().update.outcome) {
    for (const Seat seat : {0, 2}) {
      if (party.prompt(seat)) party.act(seat);
    }
  }
  EXPECT_EQ(party.state().update.outcome->ending, "played_out");
  EXPECT_TRUE(party.stored().snapshot.seats[1].resigned);
  party.expect_consistent();
}

TEST(Seats, AnAbortedGameStopsItsClocksAndHasNoResults) {
  TestServer server;
  const TestTable party(server,
                        {.game = "trid", .seats = {"me", "open"}, .clock = {{5 * kSecond}}});
  must(server.submit(party.seated.id, {entry::Abort()}));
  server.run_for(kMinute);
  EXPECT_EQ(party.state().update.status, GameStatus::kAborted);
  EXPECT_EQ(party.prompt(0), std::nullopt);
  EXPECT_EQ(server.connect()->find("SELECT count(result_id) FROM seat"), 0);
  party.expect_consistent();
}

TEST(Rematch, TwoWhoAskAtOnceGetOneTableWithTheSidesChanged) {
  TestServer server;
  const TestTable party(
      server, {.game = "trid", .seats = {"me", "open"}, .rated = true, .clock = {{kHour}}});
  const auto& players = party.seated.players;
  EXPECT_THAT(refusal_of(rematch(party, players[0])), HasSubstr("only a finished game"));
  party.command(0, "resign");
  const auto ended = party.stored().snapshot.progress;
  server.loop.pass(kSecond);
  EXPECT_THAT(refusal_of(rematch(party, server.guest("stranger"))), HasSubstr("no seat"));

  std::vector<State> given;
  for (const Player& player : players) {
    server.app->tables.rematch(party.seated.id, player).then([&given](const Result<State>& made) {
      given.push_back(must(made));
    });
  }
  server.loop.run_until([&given] { return given.size() == 2; });
  server.restart();
  const State next = must(rematch(party, players[1]));
  EXPECT_THAT((std::vector{given[0].id, given[1].id}), ::testing::Each(next.id));
  EXPECT_EQ(server.connect()->find("SELECT count(*) FROM game"), 2);
  EXPECT_THAT(party.view(), Contains("Table@1 rematch " + next.id));
  EXPECT_EQ(party.stored().snapshot.progress, ended);
  EXPECT_TRUE(next.rated);
  EXPECT_EQ(next.clock.bank, kHour);

  EXPECT_THAT(refusal_of(server.submit(next.id, join_with(server.guest("stranger")))),
              HasSubstr("kept for others"));
  for (const Player& player : players) must(server.submit(next.id, join_with(player)));
  EXPECT_EQ(server.state(next.id, players[1].id).update.seat, 0);
  party.expect_consistent();
}

TEST(Shuffles, FollowFromThePublishedSecretAndEveryContribution) {
  TestServer server;
  const Player host = server.guest("host");
  const State made = must(server.create(host, {"carcassonne", {"host", "open"}}));
  const std::string commitment = made.update.deal.value().commitment;
  EXPECT_THAT(refusal_of(server.submit(made.id, join_with(host, "two words"))),
              HasSubstr("a contribution is"));
  must(server.submit(made.id, join_with(server.guest("guest"), "second")));
  must(server.submit(made.id, join_with(host, "first")));
  EXPECT_EQ(server.state(made.id, host.id).update.deal.value().secret, "");
  must(server.submit(made.id, action_entry(host, 1, "draw")));
  server.restart();
  must(server.submit(made.id, must(command_entry(host, "resign"))));

  const DealSources deal = server.state(made.id, std::nullopt).update.deal.value();
  EXPECT_EQ(sha256_hex(deal.secret), commitment);
  EXPECT_THAT(deal.contributions, ElementsAre("first", "second"));
  const StoredGame stored = server.stored(made.id);
  const Rules& rules = *must(find_rules(test_games(), "carcassonne"));
  const auto pile_from = [&](std::vector<std::string> contributions) {
    Match match = must(
        Match::start(rules, {.secret = deal.secret, .contributions = std::move(contributions)}));
    must(match.act(0, "draw"));
    return rows_of(placement_of(match.game()));
  };
  EXPECT_EQ(stored.placement, pile_from({"first", "second"}));
  EXPECT_NE(stored.placement, pile_from({"first"}));

  std::string record = must(record_of(test_games(), stored, "parlor", false));
  EXPECT_EQ(refusal_of(must(verify_stored_game(test_games(), stored))), "accepted");
  record.insert(record.find(deal.secret), "x");
  must(read_records(record, test_games(), [](const Record& forged) {
    EXPECT_THAT(refusal_of(play(forged).status), HasSubstr("commitment"));
  }));
}

/// Plays so many actions, each the middle one of its prompt, and then resigns a game of two.
void play_and_resign(const TestTable& party, int actions) {
  const std::size_t seats = party.seated.players.size();
  for (Seat seat = 0; actions > 0; seat = (seat + 1) % seats) {
    const auto prompt = party.prompt(seat);
    if (!prompt) continue;
    party.act(seat, prompt->actions[prompt->actions.size() / 2]);
    --actions;
  }
  if (seats == 2) party.command(0, "resign");
}

TestTable continuing(const TestTable& source, const std::string& game, std::int64_t moves) {
  std::vector<std::string> seats(source.seated.players.size(), "open");
  seats.front() = "me";
  return {*source.server,
          {.game = game, .seats = seats, .rated = true, .from = {{source.seated.id, moves}}}};
}

/// The facts of the game itself.
Folded of_the_game(Folded view) {
  std::erase_if(view, [](const std::string& fact) { return fact.starts_with("Table@"); });
  return view;
}

TEST(PlayOn, StartsUnratedAtThatPositionWithTheUnseenShuffledAnew) {
  for (const std::string game : {"trid", "carcassonne", "mahjong"}) {
    SCOPED_TRACE(game);
    TestServer server;
    TableRequest request{game, {"me", "open"}};
    if (game == "mahjong") request = {game, {"me", "open", "open"}, {{"length", "east"}}};
    const TestTable source(server, request);
    for (Seat seat = 0; source.stored().snapshot.progress.moves < 7;
         seat = (seat + 1) % request.seats.size()) {
      if (source.prompt(seat)) source.act(seat);
    }
    const Folded then = source.view();
    const PlacementRows placed = source.stored().placement;
    EXPECT_THAT(refusal_of(server.create(
                    source.seated.players[0],
                    {.game = game, .seats = request.seats, .from = {{source.seated.id, 7}}})),
                HasSubstr("only a finished game"));
    for (Seat seat = 0; seat < request.seats.size() && !source.state().update.outcome; ++seat)
      source.command(seat, "resign");
    server.settle();

    const TestTable next = continuing(source, game, 7);
    EXPECT_FALSE(next.state().rated);
    EXPECT_EQ(of_the_game(next.view()), of_the_game(then));
    EXPECT_EQ(next.stored().placement == placed, game == "trid");
    EXPECT_EQ(server.connect()->find("SELECT count(*) FROM move WHERE game_id = 2"), 7);
    play_and_resign(next, 10);
    server.restart();
    next.expect_consistent();
  }
}

TEST(PlayOn, FromAGameThatWasItselfContinuedKeepsWhatBothHadShown) {
  TestServer server;
  const TestTable first(server, {"carcassonne", {"me", "open"}});
  play_and_resign(first, 6);
  const TestTable second = continuing(first, "carcassonne", 3);
  for (const Seat seat : {1, 1, 1, 0}) second.act(seat);
  const Folded then = second.view();
  second.command(0, "resign");

  const TestTable third = continuing(second, "carcassonne", 7);
  EXPECT_EQ(of_the_game(third.view()), of_the_game(then));
  play_and_resign(third, 5);
  third.expect_consistent();
  EXPECT_THAT(must(record_of(test_games(), third.stored(), "turns", false)),
              HasSubstr("\"turns\""));
  EXPECT_THAT(refusal_of(server.create(first.seated.players[0], {.game = "carcassonne",
                                                                 .seats = {"me", "open"},
                                                                 .from = {{first.seated.id, 7}}})),
              HasSubstr("has 6 moves"));
}

}  // namespace
}  // namespace parlor::test
