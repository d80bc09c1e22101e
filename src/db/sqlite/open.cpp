#include "db/sqlite/open.h"

#include <fmt/format.h>

#include <filesystem>

#include "db/sqlite/file_guard.h"
#include "db/sqlite/locks.h"

namespace parlor::sqlite {
namespace {

/// It spells "Prlr" in the file's header.
constexpr std::int64_t kApplicationId = 0x50726C72;

/// Holds the lock that keeps other servers from opening the file.
class SoleOwner final : public Cluster {
 public:
  explicit SoleOwner(OwnerLock lock) : lock_(std::move(lock)) {}

 private:
  OwnerLock lock_;
};

std::unique_ptr<Connection> connect(const std::string& path, bool writes) {
  auto connection = std::make_unique<Connection>(path);
  // With FULL, a commit survives a power cut and not only a crash.
  connection->run_script(writes
                             ? fmt::format("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                                           "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; "
                                           "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8000; "
                                           "PRAGMA journal_size_limit = {}",
                                           kLongestLogBytes)
                             : "PRAGMA query_only = ON");
  return connection;
}

/// Brings the schema and the catalogues up to date. A program that does not own the file only
/// checks that they are.
Result<sql::Catalogues> prepare(const std::string& path, bool owns, Registry registry) {
  Connection connection(path);
  const auto migrations = migrations_for(registry);
  if (owns) {
    if (auto done = migrate(connection, migrations); !done) return propagate(done);
  } else {
    const auto version = schema_version(connection, migrations);
    if (!version) return propagate(version);
    if (*version < migrations.size()) return sql::out_of_date();
  }
  return sql::match_catalogues(connection, registry, owns);
}

}  // namespace

Result<std::string> path_of(const std::string& address, bool must_exist) {
  std::error_code ignored;
  std::string path = std::filesystem::absolute(address, ignored).string();
  if (std::filesystem::is_directory(path, ignored))
    return refuse(Code::kMalformed, plain("this is a folder, and the database is a file"));
  if (must_exist && !std::filesystem::exists(path, ignored))
    return refuse(Code::kNotFound, plain("there is no such database"));
  return path;
}

Result<std::size_t> schema_version(Connection& connection, std::span<const Migration> migrations) {
  if (connection.find("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (connection.find("PRAGMA application_id") != kApplicationId) return sql::foreign_database();
  return sql::known_version(connection.find("PRAGMA user_version").value_or(0), migrations.size());
}

Result<> migrate(Connection& connection, std::span<const Migration> migrations) {
  const auto version = schema_version(connection, migrations);
  if (!version) return propagate(version);
  // An action changes a few bytes on each of five pages, which are written whole.
  if (*version == 0) connection.run_script("PRAGMA page_size = 2048");
  for (std::size_t done = *version; done < migrations.size(); ++done) {
    try {
      connection.run_script(fmt::format(
          "BEGIN IMMEDIATE;\n{}\nPRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
          sql::script_for(sql::Dialect::kSqlite, migrations[done].content), kApplicationId,
          done + 1));
    } catch (const sql::Error& error) {
      connection.roll_back();
      return refuse(Code::kUnavailable,
                    plain("the migration {} failed: {}", migrations[done].name, error.what()));
    }
  }
  return {};
}

Result<Connections> open_database(const std::string& address, Access access, Registry registry) {
  const bool may_create = access == Access::kOwner || access == Access::kCreator;
  const auto path = path_of(address, !may_create);
  if (!path) return propagate(path);
  OwnerLock lock(nullptr, nullptr);
  if (may_create) {
    auto taken = take_ownership(*path);
    if (!taken && (access == Access::kOwner || !path_of(address, true))) return propagate(taken);
    if (taken) lock = *std::move(taken);
  }
  set_aside_foreign_log(*path);
  auto catalogues = prepare(*path, lock != nullptr, registry);
  if (!catalogues) return propagate(catalogues);
  if (access != Access::kOwner) lock.reset();
  auto writer = connect(*path, access != Access::kReader);
  auto reader = connect(*path, false);
  if (access == Access::kOwner) raise_file_version(*writer);
  const auto guard = std::make_shared<FileGuard>(*path);
  writer->guard_by(guard);
  reader->guard_by(guard);
  // This writes the new version into the file, and finishes a purge that a crash has interrupted.
  if (access == Access::kOwner) guard->truncate_log();
  return Connections{std::move(writer), std::move(reader), *std::move(catalogues),
                     std::make_unique<SoleOwner>(std::move(lock))};
}

}  // namespace parlor::sqlite
