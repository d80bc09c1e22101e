#include "db/postgres/open.h"

#include "db/postgres/cluster.h"

namespace parlor::postgres {
namespace {

Result<> bring_up_to_date(Connection& connection, std::span<const Migration> migrations,
                          bool may_migrate) {
  const auto version = schema_version(connection, migrations);
  if (!version) return propagate(version);
  if (*version == migrations.size()) return {};
  if (!may_migrate) return sql::out_of_date();
  connection.disable_timeouts();
  connection.begin(sql::Transaction::kAlone);
  return migrate(connection, migrations).map([&connection] { connection.commit(); });
}

}  // namespace

Result<std::unique_ptr<Connection>> connect_to(const std::string& address) {
  if (!address.starts_with("postgres://") && !address.starts_with("postgresql://"))
    return refuse(Code::kMalformed, plain("a database is a SQLite file, or a postgres:// address"));
  auto connection = std::make_unique<Connection>(address);
  if (connection->find("SELECT current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')") != 1) {
    return refuse(Code::kMalformed,
                  plain("this database cannot hold every name: create it with the encoding UTF8"));
  }
  return connection;
}

Result<std::size_t> schema_version(Connection& connection, std::span<const Migration> migrations) {
  sql::Rows tables = connection.query(
      "SELECT count(*), count(*) FILTER (WHERE tablename = 'parlor_schema') "
      "FROM pg_tables WHERE schemaname = current_schema()");
  if (!tables.next() || tables.integer(0) == 0) return 0;
  if (tables.integer(1) == 0) return sql::foreign_database();
  return sql::known_version(connection.find("SELECT max(version) FROM parlor_schema").value_or(0),
                            migrations.size());
}

Result<> migrate(Connection& connection, std::span<const Migration> wanted) {
  const auto version = schema_version(connection, wanted);
  if (!version) return propagate(version);
  if (*version == 0) {
    connection.run_script("CREATE TABLE parlor_schema (version INTEGER PRIMARY KEY)");
  } else if (*version < wanted.size() && has_other_server(connection, 0)) {
    return refuse(
        Code::kUnavailable,
        plain("a server of an older release is using this database: stop them all to upgrade"));
  }
  for (std::size_t done = *version; done < wanted.size(); ++done) {
    try {
      connection.run_script(sql::script_for(sql::Dialect::kPostgres, wanted[done].content));
    } catch (const sql::Error& error) {
      return refuse(Code::kUnavailable,
                    plain("the migration {} failed: {}", wanted[done].name, error.what()));
    }
    connection.run("INSERT INTO parlor_schema VALUES (?)", done + 1);
  }
  return {};
}

Result<Connections> open_database(const std::string& address, Access access, Registry registry) {
  const auto first = connect_to(address);
  if (!first) return propagate(first);
  const bool may_create = access == Access::kOwner || access == Access::kCreator;
  if (const auto ready = bring_up_to_date(**first, migrations_for(registry), may_create); !ready)
    return propagate(ready);
  return Connections{std::make_unique<Connection>(address), std::make_unique<Connection>(address),
                     sql::match_catalogues(**first, registry, may_create),
                     make_cluster(address, access == Access::kOwner)};
}

}  // namespace parlor::postgres
