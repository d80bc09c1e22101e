

#include "base/json_writer.h"
#include "cli/operator.h"
#include "cli/output.h"
#include "server/accounts/names.h"
#include "server/api/json.h"

namespace parlor::cli {
namespace {

struct PlayersFlags {
  std::string database;
  std::string part;
  bool json = false;
};

struct PlayerLineJson : PlayerJson {
  bool banned;
  std::optional<std::string> email;
  Millis created_at;
  std::size_t open_games;
};
BOOST_DESCRIBE_STRUCT(PlayerLineJson, (PlayerJson), (banned, email, created_at, open_games))

void print_player(const PlayerListing& one, bool json) {
  const Player& player = one.player;
  if (json) {
    print_out("{}\n",
              json::to_string(PlayerLineJson{player_json(player), one.banned, or_null(one.address),
                                             one.created_at, one.open_games.size()}));
    return;
  }
  print_out("{:>6}  {:<7}  {:<6}  {}  {:>10}  {}{}\n", player.id,
            player.has_account ? "account" : "guest", one.banned ? "banned" : "",
            utc_minute(one.created_at), one.open_games.size(), player.name,
            one.address.empty() ? "" : " <" + one.address + '>');
}

Result<> list_players(Database& db, const PlayersFlags& flags) {
  return wait_for(db.read(list_people)).map([&](const std::vector<PlayerListing>& everybody) {
    if (!flags.json) print_out("    id  kind             since (UTC)       open games  name\n");
    const std::string part = name_key(flags.part);
    for (const PlayerListing& one : everybody) {
      if (name_key(one.player.name).find(part) != std::string::npos) print_player(one, flags.json);
    }
  });
}

}  // namespace

Command players_command() {
  const auto flags = std::make_shared<PlayersFlags>();
  return {"players",
          "List the accounts and guests",
          "parlor players --db club.db otter",
          {{"TEXT", &flags->part, "Only those with this in their name"},
           database_parameter(flags->database),
           {"--json", &flags->json, "Print one JSON object for each player"}},
          [flags] {
            return with_database(flags->database, Access::kReader,
                                 [&flags](Database& db) { return list_players(db, *flags); });
          }};
}

}  // namespace parlor::cli
