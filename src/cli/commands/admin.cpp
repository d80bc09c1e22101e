#include "cli/operator.h"
#include "cli/output.h"
#include "server/administration/queries.h"

namespace parlor::cli {
namespace {

struct AdminFlags {
  std::string database;
  PlayerArgument who;
  bool revoke = false;
};

Result<> appoint(Database& db, const AdminFlags& flags) {
  const auto found = find_player(db, flags.who);
  if (!found) return propagate(found);
  const Player& player = found->player;
  return wait_for(db.write(administration::set_admin, player, !flags.revoke, time_now())).map([&] {
    print_out("{} (id {}) is {} administrator.\n", player.name, player.id,
              flags.revoke ? "no" : "an");
  });
}

}  // namespace

Command admin_command() {
  const auto flags = std::make_shared<AdminFlags>();
  auto parameters = flags->who.parameters();
  parameters.push_back(database_parameter(flags->database));
  parameters.push_back({"--revoke", &flags->revoke, "Take the right away again"});
  return {"admin", "Let an account run the club from the web app",
          "parlor admin --db club.db heron", std::move(parameters), [flags] {
            return with_database(flags->database, Access::kWriter,
                                 [&flags](Database& db) { return appoint(db, *flags); });
          }};
}

}  // namespace parlor::cli
