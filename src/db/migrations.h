#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/embedded.h"
#include "engine/rules.h"

namespace parlor {

/// The files of db/migrations, in order. What a released one does never changes.
std::span<const EmbeddedFile> server_migrations();

/// The step from one version of the schema to the next.
struct Migration {
  std::string name;
  std::string content;
};

/// In order. Each is the server's file with its number, and then each game's.
std::vector<Migration> migrations_for(Registry registry);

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
