#pragma once

#include <span>

#include "base/embedded.h"
#include "db/cluster.h"
#include "db/sqlite/connection.h"

namespace parlor::sqlite {

/// The absolute path, which cannot be taken for one of SQLite's special names, such as `:memory:`.
Result<std::string> path_of(const std::string& address, bool must_exist);

/// How many of `migrations` the database has had. Refuses, without a write, a file of another
/// program or of a newer release.
Result<std::size_t> schema_version(Connection& connection,
                                   std::span<const EmbeddedFile> migrations);

/// Applies the missing migrations, each whole or not at all.
Result<> migrate(Connection& connection, std::span<const EmbeddedFile> migrations);

/// May throw an `sql::Error`.
Result<sql::Database> open_database(const std::string& address, Access access, Registry registry);

}  // namespace parlor::sqlite
