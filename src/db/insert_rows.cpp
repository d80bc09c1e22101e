#include "db/insert_rows.h"

#include <algorithm>
#include <bit>
#include <string>

namespace parlor::sql {
namespace {

constexpr std::size_t kMostRowsInAStatement = 32;

std::string insert_statement(std::string_view target, std::size_t width, std::size_t rows) {
  std::string row = "(?";
  for (std::size_t column = 1; column < width; ++column) row += ",?";
  row += ')';
  std::string statement = "INSERT INTO ";
  statement.append(target).append(" VALUES ").append(row);
  for (std::size_t more = 1; more < rows; ++more) statement.append(",").append(row);
  return statement;
}

}  // namespace

void insert_rows(Connection& db, std::string_view target, std::span<const Value> values) {
  const auto width = static_cast<std::size_t>(std::ranges::count(target, ',') + 1);
  while (values.size() >= width) {
    // With powers of two, a table needs only a few prepared statements.
    const std::size_t rows = std::bit_floor(std::min(values.size() / width, kMostRowsInAStatement));
    const char* const insert = db.keep(insert_statement(target, width, rows));
    for (const std::size_t count = rows * width; values.size() >= count;
         values = values.subspan(count))
      db.run_with(insert, values.first(count));
  }
}

}  // namespace parlor::sql
