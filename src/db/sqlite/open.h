#pragma once

#include <span>

#include "db/database.h"
#include "db/migrations.h"
#include "db/sqlite/connection.h"

namespace parlor::sqlite {

/// The absolute path, which cannot be taken for one of SQLite's special names, such as `:memory:`.
Result<std::string> path_of(const std::string& address, bool must_exist);

/// How many of `migrations` the database has had. Refuses, without a write, a file of another
/// program or of a newer release.
Result<std::size_t> schema_version(Connection& connection, std::span<const Migration> migrations);

/// Applies the missing migrations, each whole or not at all.
Result<> migrate(Connection& connection, std::span<const Migration> migrations);

/// May throw an `sql::Error`.
Result<Connections> open_database(const std::string& address, Access access, Registry registry);

}  // namespace parlor::sqlite
