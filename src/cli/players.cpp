#include "club/players.h"

#include <fmt/format.h>

#include "cli/operator.h"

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
    fmt::print(R"({{"id":{},"name":{},"account":{},"banned":{},"email":{},"created_at":{},)"
               R"("open_games":{}}})"
               "\n",
               player.id, json_or_null(player.name), player.has_account, one.banned,
               json_or_null(one.address), one.created_at, one.open_games.size());
    return;
  }
  fmt::print("{:>6}  {:<7}  {:<6}  {}  {:>10}  {}{}\n", player.id,
             player.has_account ? "account" : "guest", one.banned ? "banned" : "",
             utc_minute(one.created_at), one.open_games.size(), player.name,
             one.address.empty() ? "" : " <" + one.address + '>');
}

Checked<> list_players(Store& store, const PlayersFlags& flags) {
  return everybody_in(store).map([&flags](const std::vector<PlayerListing>& everybody) {
    if (!flags.json) fmt::print("    id  kind             since (UTC)       open games  name\n");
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
