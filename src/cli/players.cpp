
#include <fmt/format.h>

#include "cli/operator.h"
#include "cli/output.h"
#include "server/accounts/names.h"
#include "net/wire/body.h"

namespace parlor::cli {
namespace {

struct PlayersFlags {
  std::string database;
  std::string part;
  bool json = false;
};

void print_player(const PlayerListing& one, bool json) {
  const Player& player = one.player;
  if (json) {
    net::Body line;
    line.add("id", player.id)
        .add("name", player.name)
        .add("account", player.has_account)
        .add("banned", one.banned)
        .add("email", net::or_null(one.address))
        .add("created_at", one.created_at)
        .add("open_games", one.open_games.size());
    print_out("{}\n", line.text());
    return;
  }
  print_out("{:>6}  {:<7}  {:<6}  {}  {:>10}  {}{}\n", player.id,
            player.has_account ? "account" : "guest", one.banned ? "banned" : "",
            utc_minute(one.created_at), one.open_games.size(), player.name,
            one.address.empty() ? "" : " <" + one.address + '>');
}

Result<> list_players(Store& store, const PlayersFlags& flags) {
  return everybody_in(store).map([&flags](const std::vector<PlayerListing>& everybody) {
    if (!flags.json) print_out("    id  kind             since (UTC)       open games  name\n");
    const std::string part = account_key(flags.part);
    for (const PlayerListing& one : everybody) {
      if (account_key(one.player.name).find(part) != std::string::npos)
        print_player(one, flags.json);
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
            return with_store(flags->database, Access::kReader,
                              [&flags](Store& store) { return list_players(store, *flags); });
          }};
}

}  // namespace parlor::cli
