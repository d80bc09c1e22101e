#include "db/backup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <filesystem>

#include "db/insert_rows.h"
#include "db/migrations.h"
#include "db/partial_file.h"
#include "db/postgres/open.h"
#include "db/sqlite/file_guard.h"
#include "db/sqlite/open.h"

namespace parlor {
namespace {

constexpr std::size_t kRowsAtATime = 32;

struct TableShape {
  std::string name;
  std::vector<std::string> columns;
  std::vector<std::string> types;
};

/// Lists the tables in the order of their creation, so that each comes after those that it refers
/// to.
std::vector<TableShape> tables_after(std::span<const Migration> applied) {
  sqlite::Connection model(":memory:");
  if (const auto made = sqlite::migrate(model, applied); !made)
    throw sql::Error(made.error().message.english());
  std::vector<TableShape> tables;
  for (const std::string& name : sql::first_column(
           model.query("SELECT name FROM sqlite_schema "
                       "WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"))) {
    tables.push_back(
        {name, sql::first_column(model.query("SELECT name FROM pragma_table_info(?)", name)),
         sql::first_column(model.query("SELECT type FROM pragma_table_info(?)", name))});
  }
  return tables;
}

void copy_table(const TableShape& table, sql::Connection& from, sql::Connection& to,
                const std::function<void(std::size_t)>& on_rows) {
  const std::size_t width = table.columns.size();
  const std::string target = fmt::format("{} ({})", table.name, fmt::join(table.columns, ", "));
  std::vector<sql::Value> values;
  std::deque<std::string> texts;
  const auto flush = [&] {
    const std::size_t rows = values.size() / width;
    if (rows == 0) return;
    sql::insert_rows(to, target, values);
    values.clear();
    texts.clear();
    on_rows(rows);
  };
  // A migration may have inserted rows.
  to.run_script("DELETE FROM " + table.name);
  from.scan(fmt::format("SELECT {} FROM {}", fmt::join(table.columns, ", "), table.name),
            [&](const sql::Rows& source) {
              for (int column = 0; std::cmp_less(column, width); ++column) {
                const std::string& type = table.types[column];
                if (source.is_null(column)) {
                  values.emplace_back();
                } else if (type == "TEXT") {
                  values.emplace_back(texts.emplace_back(source.text(column)));
                } else if (type == "REAL" || type == "NUMERIC") {
                  values.emplace_back(source.real(column));
                } else {
                  values.emplace_back(source.integer(column));
                }
              }
              if (values.size() == width * kRowsAtATime) flush();
            });
  flush();
}

/// The database to copy, with a read transaction open.
struct Original {
  std::unique_ptr<sql::Connection> connection;
  std::span<const Migration> applied;
  bool is_file;
};

Result<Original> open_original(const std::string& address, std::span<const Migration> migrations) {
  const auto original = [migrations](auto connection, const Result<std::size_t>& version,
                                     bool is_file) -> Result<Original> {
    if (!version) return propagate(version);
    if (*version == 0) return refuse(Code::kNotFound, plain("the database to copy is empty"));
    return Original{std::move(connection), migrations.first(*version), is_file};
  };
  if (postgres::is_address(address)) {
    auto connection = postgres::connect_to(address);
    if (!connection) return propagate(connection);
    (*connection)->disable_timeouts();
    (*connection)->begin(sql::Transaction::kRead);
    const auto version = postgres::schema_version(**connection, migrations);
    return original(*std::move(connection), version, false);
  }
  const auto path = sqlite::path_of(address, true);
  if (!path) return propagate(path);
  sqlite::set_aside_foreign_log(*path);
  auto connection = std::make_unique<sqlite::Connection>(*path);
  connection->guard_by(std::make_shared<sqlite::FileGuard>(*path));
  connection->begin(sql::Transaction::kRead);
  const auto version = sqlite::schema_version(*connection, migrations);
  return original(std::move(connection), version, true);
}

/// Returns the statements that add them again. Those check a whole table at once, which is much
/// quicker than a check for each row.
std::vector<std::string> drop_foreign_keys(postgres::Connection& db) {
  std::vector<std::string> adding;
  sql::Rows keys = db.query(
      "SELECT CAST(conrelid AS regclass), quote_ident(conname), pg_get_constraintdef(c.oid) "
      "FROM pg_constraint c JOIN pg_namespace n ON n.oid = connamespace "
      "WHERE contype = 'f' AND nspname = current_schema() ORDER BY c.oid");
  while (keys.next()) {
    db.run_script(fmt::format("ALTER TABLE {} DROP CONSTRAINT {}", keys.text(0), keys.text(1)));
    adding.push_back(fmt::format("ALTER TABLE {} ADD CONSTRAINT {} {}", keys.text(0), keys.text(1),
                                 keys.text(2)));
  }
  return adding;
}

Result<> copy_to_postgres(const Original& original, const std::string& target,
                          const std::function<void(std::size_t)>& on_rows) {
  const auto connection = postgres::connect_to(target);
  if (!connection) return propagate(connection);
  postgres::Connection& to = **connection;
  to.begin(sql::Transaction::kAlone);
  to.disable_timeouts();
  if (postgres::schema_version(to, original.applied).value_or(1) != 0)
    return refuse(Code::kMalformed, plain("the target has tables already, and must be empty"));
  if (auto made = postgres::migrate(to, original.applied); !made) return made;
  const std::vector<std::string> foreign_keys = drop_foreign_keys(to);
  for (const TableShape& table : tables_after(original.applied)) {
    copy_table(table, *original.connection, to, on_rows);
    if (std::ranges::count(table.columns, "id") > 0) {
      to.run_script(fmt::format(
          "SELECT setval(pg_get_serial_sequence('{0}', 'id'), max(id)) FROM {0}", table.name));
    }
    to.run_script("ANALYZE " + table.name);
  }
  for (const std::string& statement : foreign_keys) to.run_script(statement);
  to.commit();
  return {};
}

Result<> copy_to_file(const Original& original, const std::string& target,
                      const std::function<void(std::size_t)>& on_rows) {
  const auto path = sqlite::path_of(target, false);
  if (!path) return propagate(path);
  // SQLite would mistake a log that an earlier database has left for the new file's.
  for (const char* const suffix : {"", "-wal", "-journal"}) {
    if (std::error_code ignored; std::filesystem::exists(*path + suffix, ignored))
      return refuse(Code::kMalformed,
                    plain("{}{} exists already, and is not overwritten", *path, suffix));
  }
  const PartialFile copy(*path);
  copy.remove_at_signal();
  if (original.is_file) {
    original.connection->commit();
    dynamic_cast<sqlite::Connection&>(*original.connection).copy_into(copy.path());
  } else {
    sqlite::Connection to(copy.path());
    to.run_script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    if (auto made = sqlite::migrate(to, original.applied); !made) return made;
    to.run("BEGIN");
    for (const TableShape& table : tables_after(original.applied))
      copy_table(table, *original.connection, to, on_rows);
    to.commit();
  }
  copy.publish();
  return {};
}

}  // namespace

Result<> back_up(const std::string& source, const std::string& target, Registry registry,
                 const std::function<void(std::size_t)>& on_rows) {
  const auto migrations = migrations_for(registry);
  try {
    const auto original = open_original(source, migrations);
    if (!original) return propagate(original);
    return postgres::is_address(target) ? copy_to_postgres(*original, target, on_rows)
                                        : copy_to_file(*original, target, on_rows);
  } catch (const sql::Error& error) {
    return refuse(Code::kUnavailable, plain("{}", error.what()));
  }
}

}  // namespace parlor
