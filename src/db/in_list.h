#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <vector>

#include "db/connection.h"

namespace parlor::sql {

/// Reads the rows for many keys in one round trip. `sql` has `IN ({})` for the keys, and before
/// that a `?` for each of `values`. There may be up to a thousand keys.
template <class Key, class... Values>
Rows query_in(Connection& db, std::string_view sql, const std::vector<Key>& keys,
              const Values&... values) {
  // Nulls fill the list up to a power of two, so that only a few statements are prepared.
  const std::size_t places = std::bit_ceil(keys.size());
  std::vector<Value> all = {value_of(values)...};
  for (const Key& key : keys) all.push_back(value_of(key));
  all.resize(sizeof...(values) + places);
  const std::vector marks(places, '?');
  return db.query_with(db.keep(fmt::format(fmt::runtime(sql), fmt::join(marks, ", "))), all);
}

}  // namespace parlor::sql
