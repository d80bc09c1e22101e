#include "db/backup.h"

#include <fmt/format.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "games/registry.h"

namespace parlor::cli {
namespace {

struct BackupFlags {
  std::string database;
  std::string target;
};

Exit run_backup(const BackupFlags& flags) {
  ProgressLine progress("rows", 0);
  const auto copied = back_up(flags.database, flags.target, all_games(),
                              [&progress](std::size_t rows) { progress.advance(rows); });
  progress.clear();
  const std::string place =
      fmt::format("{} to {}", printable_address(flags.database), printable_address(flags.target));
  if (!copied) return report(place, copied.error());
  print_out("Copied {}\n", escape_controls(place));
  return Exit::kDone;
}

}  // namespace

Command backup_command() {
  const auto flags = std::make_shared<BackupFlags>();
  return {"backup",
          "Copy the database as it is at one instant, also while the server runs",
          "parlor backup --db club.db club-copy.db",
          {{"TARGET", &flags->target,
            "A new SQLite file, or the postgres:// address of an empty database", true},
           database_parameter(flags->database)},
          [flags] { return run_backup(*flags); }};
}

}  // namespace parlor::cli
