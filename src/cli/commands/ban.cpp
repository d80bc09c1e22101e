#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/one_line.h"
#include "cli/operator.h"
#include "cli/output.h"

namespace parlor::cli {
namespace {

constexpr std::size_t kLongestBanReason = 200;

struct BanFlags {
  std::string database;
  PlayerArgument who;
  std::string reason;
};

Result<> ban(Database& db, const BanFlags& flags) {
  if (length_as_line(flags.reason).value_or(SIZE_MAX) > kLongestBanReason)
    return refuse(Code::kBadText, plain("--reason is one line of at most 200 characters"));
  const auto found = find_player(db, flags.who);
  if (!found) return propagate(found);
  const Player& player = found->player;
  return wait_for(db.write(ban_player, player.id, flags.reason, time_now())).map([&] {
    print_out("{} (id {}) is banned.\n", player.name, player.id);
    if (found->open_games.empty()) return;
    print_out(
        "Those of their tables that have started go on, unless `parlor abort` ends them:\n{}\n",
        fmt::join(found->open_games, "\n"));
  });
}

Result<> unban(Database& db, const BanFlags& flags) {
  const auto found = find_player(db, flags.who);
  if (!found) return propagate(found);
  const Player& player = found->player;
  return wait_for(db.write(unban_player, player.id)).map([&] {
    print_out("{} (id {}) {}.\n", player.name, player.id,
              found->banned ? "is no longer banned" : "was not banned");
  });
}

}  // namespace

Command ban_command() {
  const auto flags = std::make_shared<BanFlags>();
  auto parameters = flags->who.parameters();
  parameters.push_back(database_parameter(flags->database));
  parameters.push_back(
      {"--reason", &flags->reason, "What the player is told on logging in", false, "TEXT"});
  return {"ban", "End a player's logins, and refuse new ones",
          "parlor ban --db club.db weasel --reason 'ask Ms Heron'", std::move(parameters), [flags] {
            return with_database(flags->database, Access::kWriter,
                                 [&flags](Database& db) { return ban(db, *flags); });
          }};
}

Command unban_command() {
  const auto flags = std::make_shared<BanFlags>();
  auto parameters = flags->who.parameters();
  parameters.push_back(database_parameter(flags->database));
  return {"unban", "Let a banned player log in again", "parlor unban --db club.db weasel",
          std::move(parameters), [flags] {
            return with_database(flags->database, Access::kWriter,
                                 [&flags](Database& db) { return unban(db, *flags); });
          }};
}

}  // namespace parlor::cli
