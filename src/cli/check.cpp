#include <fmt/format.h>

#include "cli/operator.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/replays/audit.h"
#include "server/tables/sql/games.h"
#include "server/tables/sql/listings.h"

namespace parlor::cli {
namespace {

Exit check(const std::string& database) {
  const std::string_view place = printable_address(database);
  const auto db = open_for_command(database, Access::kReader);
  if (!db) return report(place, db.error());
  const auto ids = wait_for((*db)->read(all_game_ids));
  if (!ids) return report(place, ids.error());

  std::size_t faulty = 0;
  ProgressLine progress("games", ids->size());
  for (const std::string& id : *ids) {
    const auto game = wait_for(load_game(**db, id));
    const auto faults =
        game ? audit(all_games(), *game) : std::vector{game.error().message.english()};
    if (!faults.empty()) ++faulty;
    for (const std::string& fault : faults) {
      progress.clear();
      report(fmt::format("{}: game {}", place, id), {Code::kMismatch, plain("{}", fault)});
    }
    progress.advance();
  }
  progress.clear();
  print_out("{} {} checked, {} faulty\n", ids->size(), ids->size() == 1 ? "game" : "games", faulty);
  return faulty == 0 ? Exit::kDone : Exit::kFailed;
}

}  // namespace

Command check_command() {
  const auto database = std::make_shared<std::string>();
  return {"check",
          "Replay every stored game, and compare it with its snapshot and result",
          "parlor check --db club.db",
          {database_parameter(*database)},
          [database] { return check(*database); }};
}

}  // namespace parlor::cli
