#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "cli/command.h"
#include "cli/database.h"
#include "server/accounts/queries.h"

/// What the operator's commands share.
namespace parlor::cli {

/// Such as `2026-12-25 18:56`, in UTC.
std::string utc_minute(Millis time);
/// Opens the database, and reports whatever refusal comes of that or of `work`.
Exit with_database(const std::string& database, Access access,
                   const std::function<Result<>(Database&)>& work);

/// A player as the operator names one.
struct PlayerArgument {
  std::string name;
  std::optional<int> id;

  std::vector<Parameter> parameters();
};

Result<std::vector<PlayerListing>> everybody_in(Database& db);
/// Guests may share a name, with each other and with an account: then it takes the id.
Result<PlayerListing> find_player(Database& db, const PlayerArgument& who);

/// Three groups of four, with no letter or digit that looks like another: 59 bits.
std::string made_up_password();

}  // namespace parlor::cli
