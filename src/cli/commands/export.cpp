#include <algorithm>
#include <array>

#include "cli/game_output.h"
#include "cli/operator.h"
#include "records/writer.h"
#include "server/replays/replays.h"
#include "server/tables/sql/games.h"

namespace parlor::cli {
namespace {

struct ExportFlags {
  std::string database;
  std::string format;
  std::string folder;
  std::vector<std::string> ids;
  std::string owner;
  bool all = false;
};

/// The games that were begun and are over, or those in the owner's list of imports, as far as the
/// format holds their kind.
std::vector<std::string> games_to_export(Connection& db, std::optional<PlayerId> owner,
                                         const std::string& format) {
  Rows rows = owner ? db.query(
                          "SELECT g.public_id, g.kind FROM collection c "
                          "JOIN game g ON g.id = c.game_id WHERE c.player_id = ? ORDER BY g.id",
                          owner)
                    : db.query(
                          "SELECT public_id, kind FROM game WHERE start_time IS NOT NULL "
                          "AND end_time IS NOT NULL AND NOT real_table ORDER BY id");
  std::vector<std::string> ids;
  while (rows.next()) {
    // A kind that this release does not know stays in, so that it is reported.
    const auto rules = find_rules(all_games(), rows.text(1));
    if (!rules || check_format({&*rules, 1}, format)) ids.push_back(rows.text(0));
  }
  return ids;
}

Result<std::vector<std::string>> ids_to_export(Database& db, const ExportFlags& flags) {
  if (!flags.ids.empty()) return flags.ids;
  return owner_in(db, flags.owner).and_then([&](std::optional<PlayerId> owner) {
    return wait_for(db.read(games_to_export, owner, flags.format));
  });
}

Exit export_games(const ExportFlags& flags) {
  const std::array choices = {!flags.ids.empty(), !flags.owner.empty(), flags.all};
  if (std::ranges::count(choices, true) != 1) {
    return report("",
                  {Code::kMalformed,
                   plain("export takes either the ids of games, or --owner ACCOUNT, or --all")});
  }
  if (const auto known = check_format(all_games(), flags.format); !known)
    return report("", known.error());
  const std::string_view place = printable_address(flags.database);
  const auto db = open_for_command(flags.database, Access::kReader);
  if (!db) return report(place, db.error());
  const auto ids = ids_to_export(**db, flags);
  if (!ids) return report(place, ids.error());
  auto output = GameOutput::open(flags.folder, flags.format);
  if (!output) return report(flags.folder, output.error());

  Exit worst = Exit::kDone;
  for (const std::string& id : *ids) {
    const auto written =
        wait_for(load_game(**db, id))
            .and_then([&flags](const StoredGame& game) {
              return record_of(all_games(), game, flags.format, true);
            })
            .and_then([&](const std::string& text) { return output->write(id, text); });
    if (written) continue;
    const bool is_named = flags.ids.size() == 1 || written.error().code == Code::kNotFound;
    worst = std::max(worst,
                     report(is_named ? std::string(place) : fmt::format("{}: game {}", place, id),
                            written.error()));
  }
  return worst;
}

}  // namespace

Command export_command() {
  const auto flags = std::make_shared<ExportFlags>();
  return {"export",
          "Write stored games as records",
          "parlor export --db club.db 3hQk9TzVb0aXw7Lm",
          {{"ID", &flags->ids, "A game's id, as in its link and in game.public_id"},
           {"--all", &flags->all, "Every game that is over, of the kinds that the format holds"},
           {"--owner", &flags->owner, "The same, from this account's list of imports", false,
            "ACCOUNT"},
           database_parameter(flags->database),
           format_parameter(flags->format, false),
           folder_parameter(flags->folder)},
          [flags] { return export_games(*flags); }};
}

}  // namespace parlor::cli
