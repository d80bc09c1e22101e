#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.h"
#include "cli/command.h"
#include "cli/database.h"
#include "server/accounts/queries.h"

/// Helpers that the operator's commands share.
namespace parlor::cli {

/// Such as `2026-12-25 18:56`, in UTC.
std::string utc_minute(Millis time);
/// Opens the database and runs `work`, and reports a refusal from either.
Exit with_database(const std::string& database, Access access,
                   const std::function<Result<>(Database&)>& work);

/// A player as given on the command line, by name or by id.
struct PlayerArgument {
  std::string name;
  std::optional<int> id;

  std::vector<Parameter> parameters();
};

Result<std::vector<PlayerListing>> everybody_in(Database& db);
/// Guests may share a name with each other and with an account. An ambiguous name is refused, and
/// the id is needed.
Result<PlayerListing> find_player(Database& db, const PlayerArgument& who);

/// Returns three groups of four characters, none of which looks like another. That makes 59 bits.
std::string made_up_password();

}  // namespace parlor::cli
