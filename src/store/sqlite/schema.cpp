#include "store/sqlite/schema.h"

#include <fmt/format.h>

namespace parlor::sqlite {
namespace {

/// "Prlr", in the file's header.
constexpr std::int64_t kApplicationId = 0x50726C72;

}  // namespace

Checked<std::size_t> schema_version(Connection& connection,
                                    std::span<const EmbeddedFile> migrations) {
  if (connection.find("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (connection.find("PRAGMA application_id") != kApplicationId) {
    return refuse(Code::kMalformed, "this is another program's database");
  }
  const auto version = static_cast<std::size_t>(connection.find("PRAGMA user_version").value_or(0));
  if (version > migrations.size()) {
    return refuse(Code::kMalformed,
                  fmt::format("a newer Parlor wrote this database: its schema is version {}, and "
                              "this release knows up to version {}",
                              version, migrations.size()));
  }
  return version;
}

Checked<> migrate(Connection& connection, std::span<const EmbeddedFile> migrations) {
  const auto version = schema_version(connection, migrations);
  if (!version) return pass_on(version);
  for (std::size_t done = *version; done < migrations.size(); ++done) {
    try {
      connection.run_script(fmt::format(
          "BEGIN IMMEDIATE;\n{}\nPRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
          migrations[done].content, kApplicationId, done + 1));
    } catch (const Error& error) {
      connection.roll_back();
      return refuse(Code::kUnavailable, fmt::format("the migration {} failed: {}",
                                                    migrations[done].name, error.what()));
    }
  }
  return {};
}

}  // namespace parlor::sqlite
