#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "db/connection.h"

namespace parlor::sql {

/// Inserts many rows with few statements. `target` is such as `tag (game_id, name)`, and must
/// contain no user input. `values` has one row after another.
void insert_rows(Connection& db, std::string_view target, std::span<const Value> values);

/// Appends a row for `insert_rows`. Its texts are not copied.
template <class... Values>
void add_row(std::vector<Value>& rows, const Values&... values) {
  (rows.push_back(value_of(values)), ...);
}

}  // namespace parlor::sql
