#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/embedded.h"
#include "base/refusal.h"

namespace parlor {

/// The files of `migrations/`, in order. A released one never changes.
std::span<const EmbeddedFile> migrations();

namespace sql {

enum class Dialect : std::uint8_t { kSqlite, kPostgres };

/// Migrations are written for SQLite. For PostgreSQL, `id INTEGER PRIMARY KEY` becomes an identity,
/// integers and reals get 64 bits, and `WITHOUT ROWID` goes. What still differs stands after a line
/// `-- sqlite:` or `-- postgres:`, up to `-- both:`.
std::string script_for(Dialect dialect, std::string_view migration);

/// Refuses a version that only a newer release knows.
Result<std::size_t> known_version(std::int64_t version, std::size_t latest);
Refused foreign_database();
/// For a command that may not migrate.
Refused out_of_date();

}  // namespace sql
}  // namespace parlor
