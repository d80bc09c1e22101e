
#include "server/ratings/results.h"
#include "server/tables/sql/games.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/views.h"
#include "support/bids.h"
#include "support/test_server.h"

namespace parlor::test {
namespace {

SeatRow finisher(PlayerId player, int place, bool resigned = false) {
  return {.player = Player{.id = player},
          .result = {place, place == 1 ? "win" : "lose", 0, 25.0 - (10 * place)},
          .resigned = resigned};
}

const std::map<PlayerId, Rating> kNewcomers = {{1, {}}, {2, {}}, {3, {}}, {4, {}}};
/// What four newcomers get, from the first to the last.
constexpr std::array kMuByPlace = {27.795252673, 26.552918151, 24.689416370, 20.962412806};

TEST(RatedResults, ABotInSeveralSeatsGetsTheMeanOfTheirChanges) {
  const std::array seats = {finisher(2, 1), finisher(1, 2), finisher(2, 3), finisher(2, 4)};
  const auto after = ratings_after(seats, kNewcomers);
  EXPECT_NEAR(after.at(1).mu, kMuByPlace[1], 1e-8);
  EXPECT_NEAR(after.at(2).mu, (kMuByPlace[0] + kMuByPlace[2] + kMuByPlace[3]) / 3, 1e-8);
  EXPECT_NEAR(after.at(2).sigma, (8.263571791 + 8.084127880 + 8.084127880) / 3, 1e-8);
}

TEST(RatedResults, AResignedSeatIsLastThoughItsBotWins) {
  const std::array seats = {finisher(1, 1, true), finisher(2, 2), finisher(3, 3), finisher(4, 4)};
  const auto after = ratings_after(seats, kNewcomers);
  EXPECT_NEAR(after.at(1).mu, kMuByPlace[3], 1e-8);
  EXPECT_NEAR(after.at(2).mu, kMuByPlace[0], 1e-8);
  EXPECT_NEAR(after.at(4).mu, kMuByPlace[2], 1e-8);
  EXPECT_EQ(counted_result(seats, 0), (SeatResult{4, "lose", 0, -15}));
  EXPECT_EQ(counted_result(seats, 1), (SeatResult{1, "win", 0, 5}));
}

TEST(RatedResults, TheWinOfAResignedSeatGoesToTheNext) {
  std::array seats = {finisher(1, 1, true), finisher(2, 2), finisher(3, 3)};
  for (SeatRow& row : seats) row.result.points = row.result.place == 1 ? 1 : 0;
  EXPECT_EQ(counted_result(seats, 1), (SeatResult{1, "win", 0, 1}));
  EXPECT_EQ(counted_result(seats, 2), (SeatResult{2, "lose", 0, 0}));
}

class Careers : public ::testing::Test {
 protected:
  /// Stores Black's resignation, as a writer would who knew the game as `stored`.
  Result<> store_ending(const StoredGame& stored, std::size_t journal_length, Agent agent) {
    TableState table = must(replay_journal(test_games(), stored));
    Entry entry{.what = entry::Resign(), .player = seated.players[1], .at = server.loop.now()};
    const Snapshot before = current_rows(table);
    must(apply_entry(table, entry));
    entry.agent = agent;
    const GameChange change{journal_length, {entry}, before, all_rows(table)};
    return server.wait(append_entries(*server.db, stored.header, change));
  }

  TestServer server;
  TestServer::Seated seated =
      server.start({.game = "trid", .seats = {"me", "open"}, .rated = true});
};

TEST_F(Careers, ASecondEndingIsRefusedEvenWhereTheJournalWouldTakeIt) {
  const StoredGame before = server.stored(seated.id);
  must(store_ending(before, before.journal.size(), Agent::kPlayer));
  server.loop.pass(kSecond);
  EXPECT_THAT(refusal_of(store_ending(before, before.journal.size() + 1, Agent::kPlayer)),
              HasSubstr("conflict"));
  const auto profile =
      boost::json::parse(must(server.call(fmt::format("GET /players/{}", seated.players[0].id))));
  EXPECT_EQ(profile.at_pointer("/careers/0/games"), 1);
  EXPECT_EQ(profile.at_pointer("/careers/0/rated/rating"), 1579);
}

TEST_F(Careers, AGameWithCopiedEntriesAddsToNoTotal) {
  const StoredGame before = server.stored(seated.id);
  must(store_ending(before, before.journal.size(), Agent::kCopy));
  EXPECT_EQ(server.connect()->find("SELECT count(*) FROM tally"), 0);
}

}  // namespace
}  // namespace parlor::test
