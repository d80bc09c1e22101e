#include <fmt/format.h>

#include "cli/operator.h"
#include "cli/output.h"
#include "server/tables/state/table_state.h"
#include "server/tables/table_request.h"

namespace parlor::cli {
namespace {

/// Bots that play without pauses can come first many times over.
constexpr int kAbortAttempts = 200;

struct AbortFlags {
  std::string database;
  std::string id;
};

/// Gives whether the table was open until now.
Result<bool> append_abort(Store& store, const StoredGame& game) {
  auto sitting = Sitting::replay(all_games(), game);
  if (!sitting) return propagate(sitting);
  if (sitting->status() == GameStatus::kAborted) return false;
  if (sitting->over()) return refuse(Code::kNotNow, "this game is finished, and its result stands");
  GameChange change{.journal_length = sitting->journal_length(),
                    .entries = {{.type = std::string(Entry::kAbort), .at = time_now()}},
                    .before = sitting->snapshot()};
  if (const auto applied = sitting->apply(change.entries.front()); !applied)
    return propagate(applied);
  change.after = sitting->snapshot();
  return wait_for<void>([&](const auto& reply) {
           store.append(game.header.id, game.header.kind, change, reply);
         })
      .map([] { return true; });
}

Result<> abort_table(Store& store, const std::string& id) {
  for (int attempt = 0; attempt < kAbortAttempts; ++attempt) {
    const auto game = load_game(store, id);
    if (!game) return propagate(game);
    const auto aborted = append_abort(store, *game);
    if (!aborted && aborted.error().code == Code::kConflict) continue;
    if (!aborted) return propagate(aborted);
    return wait_for<void>(
               [&](const auto& reply) { store.accounts().nudge_game(game->header.id, reply); })
        .map([&] { print_out("{} {} aborted.\n", id, *aborted ? "is" : "was already"); });
  }
  return refuse(Code::kNotNow, "the game moves on too fast to be aborted: try again");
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
            return with_store(flags->database, Access::kWriter, [&flags](Store& store) {
              return abort_table(store, id_in_link(flags->id));
            });
          }};
}

}  // namespace parlor::cli
