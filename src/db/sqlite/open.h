#pragma once

#include <span>

#include "db/database.h"
#include "db/migrations.h"
#include "db/sqlite/connection.h"

namespace parlor::sqlite {

/// Returns the absolute path, which cannot be taken for one of SQLite's special names, such as
/// `:memory:`.
Result<std::string> path_of(const std::string& address, bool must_exist);

/// Returns how many of `migrations` have been applied. Refuses a file of another program or of a
/// newer release, without writing to it.
Result<std::size_t> schema_version(Connection& connection, std::span<const Migration> migrations);

/// Applies the missing migrations, each in one transaction.
Result<> migrate(Connection& connection, std::span<const Migration> migrations);

/// May throw an `sql::Error`.
Result<Connections> open_database(const std::string& address, Access access, Registry registry);

}  // namespace parlor::sqlite
