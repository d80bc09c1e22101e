#pragma once

#include <span>

#include "db/database.h"
#include "db/migrations.h"
#include "db/postgres/connection.h"

/// Any of these may throw an `sql::Error`.
namespace parlor::postgres {

/// Anything with a scheme counts, so that a mistyped one is refused and does not name a file.
inline bool is_address(std::string_view address) {
  return address.find("://") != std::string_view::npos;
}

Result<std::unique_ptr<Connection>> connect_to(const std::string& address);

/// 0 for an empty database. Refuses that of another program or of a newer release.
Result<std::size_t> schema_version(Connection& connection, std::span<const Migration> migrations);

/// Within a transaction that writes alone, applies those of `wanted` that are missing.
Result<> migrate(Connection& connection, std::span<const Migration> wanted);

Result<Connections> open_database(const std::string& address, Access access, Registry registry);

}  // namespace parlor::postgres
