#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/cores.h"
#include "cli/in_order.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "server/replays/audit.h"
#include "server/tables/sql/games.h"
#include "server/tables/sql/listings.h"

namespace parlor::cli {
namespace {

/// The games of a batch are asked for together, so that they are read in few transactions.
constexpr std::size_t kGamesInABatch = 16;
/// One thread reads all games, and it cannot supply more than this many.
constexpr std::size_t kMostThreads = 8;

struct FaultsOfGame {
  std::string_view id;
  std::vector<std::string> faults;
  /// False if the database failed, which says nothing about the game.
  bool was_read = true;
};

std::vector<FaultsOfGame> check_batch(Database& db, std::span<const std::string> ids) {
  std::vector<std::future<Result<StoredGame>>> loading;
  loading.reserve(ids.size());
  for (const std::string& id : ids) loading.push_back(future_of(load_game(db, id)));
  std::vector<FaultsOfGame> checked;
  for (const std::string& id : ids) {
    const auto game = loading[checked.size()].get();
    if (game) {
      checked.push_back({id, audit(all_games(), *game)});
    } else {
      checked.push_back(
          {id, {game.error().message.english()}, game.error().code != Code::kUnavailable});
    }
  }
  return checked;
}

Exit check(const std::string& database) {
  const std::string_view place = printable_address(database);
  const auto db = open_for_command(database, Access::kReader);
  if (!db) return report(place, db.error());
  const auto ids = wait_for((*db)->read(all_game_ids));
  if (!ids) return report(place, ids.error());

  std::size_t faulty = 0;
  std::size_t unread = 0;
  ProgressLine progress("games", ids->size());
  const auto check_next = [&](std::size_t batch) {
    const auto rest = std::span(*ids).subspan(batch * kGamesInABatch);
    return check_batch(**db, rest.first(std::min(rest.size(), kGamesInABatch)));
  };
  const auto print_faults = [&](std::size_t /*batch*/, const std::vector<FaultsOfGame>& checked) {
    for (const auto& [id, faults, was_read] : checked) {
      if (!faults.empty()) ++(was_read ? faulty : unread);
      for (const std::string& fault : faults) {
        progress.clear();
        report(fmt::format("{}: game {}", place, id), {Code::kMismatch, plain("{}", fault)});
      }
    }
    progress.advance(checked.size());
    return true;
  };
  make_in_order((ids->size() + kGamesInABatch - 1) / kGamesInABatch,
                std::min(usable_cores() + 1, kMostThreads), check_next, print_faults);
  progress.clear();
  const std::size_t read = ids->size() - unread;
  print_out("{} {} checked, {} faulty{}\n", read, read == 1 ? "game" : "games", faulty,
            unread == 0 ? "" : fmt::format(", {} not read", unread));
  return faulty + unread == 0 ? Exit::kDone : Exit::kFailed;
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
