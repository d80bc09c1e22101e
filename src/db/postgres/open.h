#pragma once

#include <span>

#include "db/database.h"
#include "db/migrations.h"
#include "db/postgres/connection.h"

/// Any of these may throw an `sql::Error`.
namespace parlor::postgres {

/// Anything with a scheme counts, so that a mistyped scheme is refused and not taken for a file
/// name.
inline bool is_address(std::string_view address) {
  return address.find("://") != std::string_view::npos;
}

Result<std::unique_ptr<Connection>> connect_to(const std::string& address);

/// Returns 0 for an empty database. Refuses the database of another program or of a newer release.
Result<std::size_t> schema_version(Connection& connection, std::span<const Migration> migrations);

/// Applies the missing migrations of `wanted`. It needs an open `kAlone` transaction.
Result<> migrate(Connection& connection, std::span<const Migration> wanted);

Result<Connections> open_database(const std::string& address, Access access, Registry registry);

}  // namespace parlor::postgres
