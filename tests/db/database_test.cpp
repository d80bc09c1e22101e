#include <future>

#include "db/sqlite/open.h"
#include "db/worker.h"
#include "server/accounts/tokens.h"
#include "server/tables/sql/games.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/views.h"
#include "support/bids.h"
#include "support/test_server.h"

namespace parlor::test {
namespace {

/// What a writer that knows the game as `stored` would send for one move.
GameChange change_for(const StoredGame& stored, Entry entry) {
  TableState table = must(replay_journal(test_games(), stored));
  const Snapshot before = current_rows(table);
  must(apply_entry(table, entry));
  return {stored.journal.size(), {entry}, before, all_rows(table)};
}

TEST(Database, TheJournalsKeyDecidesBetweenTwoWritersAndTheLoserChangesNothing) {
  TestServer server;
  const auto table = server.start({"trid", {"me", "open"}});
  const StoredGame before = server.stored(table.id);
  const auto append = [&](const std::string& move) {
    return server.wait(append_entries(*server.db, before.header,
                                      change_for(before, action_entry(table.players[0], 1, move))));
  };
  must(append("b4N"));
  const PlacementRows first = server.stored(table.id).placement;
  EXPECT_THAT(refusal_of(append("c4N")), ::testing::StartsWith("conflict"));
  EXPECT_EQ(server.stored(table.id).placement, first);
}

TEST(Database, AChangeThatPutsTwoPiecesOnOneSquareLeavesNoEntryBehind) {
  TestServer server;
  const auto table = server.start({"trid", {"me", "open"}});
  const StoredGame before = server.stored(table.id);
  GameChange change = change_for(before, action_entry(table.players[0], 1, "b4N"));
  change.after.placement.pieces[0].position = change.after.placement.pieces[1].position;
  EXPECT_FALSE(server.wait(append_entries(*server.db, before.header, change)));
  EXPECT_EQ(server.stored(table.id).journal.size(), before.journal.size());
}

TEST(Database, ForeignKeysAreEnforced) {
  TestServer server;
  const auto refused = server.write(add_token, kLinkPurpose, 404, NewToken(0, 1));
  EXPECT_THAT(refusal_of(refused), ::testing::StartsWith("conflict"));
}

TEST(Database, JobsThatQueueUpShareACommitAndOneConflictSparesTheRest) {
  TestServer server;
  server.settle();
  server.connect()->run_script("CREATE TABLE note (id INTEGER PRIMARY KEY)");
  // Jobs that name a game are first tried all together.
  for (const int game : {0, 7}) {
    server.connect()->run_script("DELETE FROM note");
    std::vector<std::string> results;
    int commits = 0;
    // They outlive the worker, whose thread uses them.
    std::promise<void> begun;
    std::promise<void> queued;
    {
      sql::Worker worker(server.connect(), sql::Worker::Role::kWrites,
                         [&commits](const Task& replies) {
                           ++commits;
                           replies();
                         });
      worker.submit<void>([](const Result<>&) {},
                          [&](sql::Connection&) {
                            begun.set_value();
                            queued.get_future().wait();
                            return Result<>();
                          },
                          0);
      begun.get_future().wait();
      for (const auto& [first, second] : {std::pair(1, 2), std::pair(3, 1), std::pair(4, 5)}) {
        worker.submit<void>(
            [&results](const Result<>& result) { results.push_back(refusal_of(result)); },
            [ids = std::array{first, second}](sql::Connection& connection) {
              for (const int id : ids) connection.run("INSERT INTO note VALUES (?)", id);
              return Result<>();
            },
            game);
      }
      queued.set_value();
    }
    EXPECT_EQ(commits, 2);
    EXPECT_THAT(results, ElementsAre("accepted", HasSubstr("conflict"), "accepted"));
    EXPECT_THAT(sql::first_column(server.connect()->query("SELECT id FROM note ORDER BY id")),
                ElementsAre("1", "2", "4", "5"));
  }
}

TEST(Database, WhatIsNotTextIsSimplyNotFound) {
  TestServer server;
  for (const std::string& id : {std::string("\xFF"), std::string("a\0b", 3)}) {
    const auto game = server.wait(load_game(*server.db, id));
    EXPECT_THAT(refusal_of(game), ::testing::StartsWith("not_found"));
  }
}

TEST(SqliteFile, MigrationsRunOnceInOrderAndEachWholeOrNotAtAll) {
  std::vector<Migration> migrations = {
      {"001", "CREATE TABLE note (text); INSERT INTO note VALUES ('kept');"}};
  sqlite::Connection connection(":memory:");
  must(sqlite::migrate(connection, migrations));
  migrations.push_back({"002", "ALTER TABLE note ADD stars DEFAULT 3;"});
  migrations.push_back({"003", "DELETE FROM note; SELECT * FROM nowhere;"});
  EXPECT_THAT(refusal_of(sqlite::migrate(connection, migrations)),
              HasSubstr("migration 003 failed"));
  EXPECT_EQ(must(sqlite::schema_version(connection, migrations)), 2);
  EXPECT_EQ(connection.find("SELECT sum(stars) FROM note WHERE text = 'kept'"), 3);

  migrations.resize(1);
  EXPECT_THAT(refusal_of(sqlite::migrate(connection, migrations)), HasSubstr("newer Parlor"));
}

}  // namespace
}  // namespace parlor::test
