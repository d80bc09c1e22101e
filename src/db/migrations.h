#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/embedded.h"
#include "engine/rules.h"

namespace parlor {

/// The files of db/migrations, in order. A released migration never changes its effect.
std::span<const EmbeddedFile> server_migrations();

/// The step from one version of the schema to the next.
struct Migration {
  std::string name;
  std::string content;
};

/// Returns the migrations in order. Each is the server's file with that number, followed by each
/// game's.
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
/// The refusal for a command that may not migrate.
Refused out_of_date();

}  // namespace sql
}  // namespace parlor
