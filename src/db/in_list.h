#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <vector>

#include "db/connection.h"

namespace parlor::sql {

/// Reads the rows for many keys in one round trip. `sql` has `IN ({})` for the keys, and no
/// other parameter. There may be up to a thousand keys.
template <class Key>
Rows query_in(Connection& db, std::string_view sql, const std::vector<Key>& keys) {
  // Nulls fill the list up to a power of two, so that only a few statements are prepared.
  const std::size_t places = std::bit_ceil(keys.size());
  std::vector<Value> values(places);
  for (std::size_t i = 0; i < keys.size(); ++i) values[i] = value_of(keys[i]);
  const std::vector marks(places, '?');
  return db.query_with(db.keep(fmt::format(fmt::runtime(sql), fmt::join(marks, ", "))), values);
}

}  // namespace parlor::sql
