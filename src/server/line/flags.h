#pragma once

#include <string_view>

#include "server/tables/table_request.h"

/// The flags of the lobby's commands.
namespace parlor::line {

/// Refuses a lobby command, and refers to HELP.
Refused usage(std::string_view what);

/// Reads what follows `CREATE GAME`.
Result<TableRequest> read_table_request(Registry registry, std::string_view rest);

/// Reads what follows the name in `JOIN GAME`.
Result<bool> read_visitor_flag(std::string_view rest);

}  // namespace parlor::line
