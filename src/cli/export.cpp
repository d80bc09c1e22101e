
#include "cli/operator.h"
#include "cli/output.h"
#include "records/writer.h"
#include "server/replays/replays.h"
#include "server/tables/sql/games.h"

namespace parlor::cli {
namespace {

struct ExportFlags {
  std::string database;
  std::string format;
  std::string id;
};

Exit export_game(const ExportFlags& flags) {
  if (const auto known = check_format(all_games(), flags.format); !known)
    return report("", known.error());
  const auto record = open_for_command(flags.database, Access::kReader)
                          .and_then([&flags](const std::unique_ptr<Database>& db) {
                            return wait_for(load_game(*db, flags.id));
                          })
                          .and_then([&flags](const StoredGame& game) {
                            return record_of(all_games(), game, flags.format, true);
                          });
  if (!record) return report(printable_address(flags.database), record.error());
  print_out("{}", *record);
  return Exit::kDone;
}

}  // namespace

Command export_command() {
  const auto flags = std::make_shared<ExportFlags>();
  return {"export",
          "Print a stored game as a record",
          "parlor export --db club.db 3hQk9TzVb0aXw7Lm",
          {{"ID", &flags->id, "The game's id, as in its link and in game.public_id", true},
           database_parameter(flags->database),
           format_parameter(flags->format, false)},
          [flags] { return export_game(*flags); }};
}

}  // namespace parlor::cli
