#pragma once

#include <span>

#include "core/embedded.h"
#include "core/refusal.h"
#include "store/sqlite/connection.h"

namespace parlor {

/// The files of `migrations/`, in order. A released one never changes.
std::span<const EmbeddedFile> sqlite_migrations();

namespace sqlite {

/// How many of `migrations` the database has had. Refuses, without a write, a file of another
/// program or of a newer release.
Checked<std::size_t> schema_version(Connection& connection,
                                    std::span<const EmbeddedFile> migrations);

/// Applies the missing migrations, each whole or not at all.
Checked<> migrate(Connection& connection, std::span<const EmbeddedFile> migrations);

}  // namespace sqlite
}  // namespace parlor
