
#include "cli/operator.h"
#include "cli/output.h"
#include "server/accounts/admin_events.h"
#include "server/tables/sql/games.h"
#include "server/tables/state/journal.h"
#include "server/tables/state/views.h"
#include "server/tables/table_request.h"

namespace parlor::cli {
namespace {

/// Bots that play without pauses can win the race for the journal many times in a row.
constexpr int kAbortAttempts = 200;

struct AbortFlags {
  std::string database;
  std::string id;
};

/// Returns whether the table was open until now.
Result<bool> append_abort(Database& db, const StoredGame& game) {
  auto table = replay_journal(all_games(), game);
  if (!table) return propagate(table);
  if (table->status() == GameStatus::kAborted) return false;
  if (table->over())
    return refuse(Code::kNotNow, plain("this game is finished, and its result stands"));
  GameChange change{.journal_length = table->journal_length,
                    .entries = {{.what = entry::Abort(), .at = time_now()}},
                    .before = all_rows(*table)};
  if (const auto applied = apply_entry(*table, change.entries.front()); !applied)
    return propagate(applied);
  change.after = all_rows(*table);
  return wait_for(append_entries(db, game.header, change)).map([] { return true; });
}

Result<> abort_table(Database& db, const std::string& id) {
  for (int attempt = 0; attempt < kAbortAttempts; ++attempt) {
    const auto game = wait_for(load_game(db, id));
    if (!game) return propagate(game);
    const auto aborted = append_abort(db, *game);
    if (!aborted && aborted.error().code == Code::kConflict) continue;
    if (!aborted) return propagate(aborted);
    return wait_for(db.write(add_admin_event, std::nullopt, game->header.id)).map([&] {
      print_out("{} {} aborted.\n", id, *aborted ? "is" : "was already");
    });
  }
  return refuse(Code::kNotNow, plain("the game moves on too fast to be aborted: try again"));
}

}  // namespace

Command abort_command() {
  const auto flags = std::make_shared<AbortFlags>();
  return {"abort",
          "End a table without a result",
          "parlor abort --db club.db 3hQk9TzVb0aXw7Lm",
          {{"ID", &flags->id, "The table's link, or the id at its end", true},
           database_parameter(flags->database)},
          [flags] {
            return with_database(flags->database, Access::kWriter, [&flags](Database& db) {
              return abort_table(db, id_in_link(flags->id));
            });
          }};
}

}  // namespace parlor::cli
