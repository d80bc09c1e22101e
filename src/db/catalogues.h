#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/connection.h"
#include "engine/rules.h"

namespace parlor::sql {

/// The row ids of one list of a catalogue, by index.
class RowIds {
 public:
  void add(std::optional<std::int64_t> id) { ids_.push_back(id.value_or(0)); }
  [[nodiscard]] std::size_t size() const { return ids_.size(); }

  [[nodiscard]] std::int64_t id(std::size_t index) const { return ids_.at(index); }
  [[nodiscard]] std::optional<std::int64_t> id(std::optional<std::size_t> index) const {
    return index ? std::optional(id(*index)) : std::nullopt;
  }

  /// Returns `size()` for an id that is not in the list.
  [[nodiscard]] std::size_t index(std::int64_t id) const;
  [[nodiscard]] std::optional<std::size_t> index(std::optional<std::int64_t> id) const {
    return id ? std::optional(index(*id)) : std::nullopt;
  }

 private:
  std::vector<std::int64_t> ids_;
};

struct CatalogueIds {
  RowIds boards;
  RowIds piece_types;
  RowIds pieces;
  RowIds move_types;
  /// By index: the name of each type of move, and then that of its piece type, as in `discard 5m`.
  std::vector<std::string> move_type_names;
};

/// The key is the game's name.
using Catalogues = std::map<std::string, CatalogueIds, std::less<>>;

/// Looks up each game's catalogue in the database. With `add_missing` it inserts the missing rows.
Catalogues match_catalogues(Connection& connection, Registry registry, bool add_missing);

}  // namespace parlor::sql
