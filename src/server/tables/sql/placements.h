#pragma once

#include <string>
#include <vector>

#include "db/catalogues.h"
#include "db/connection.h"
#include "engine/parts/sql_projection.h"
#include "server/tables/model.h"

namespace parlor {

/// The rows that lead from one placement to another, in an order that the unique keys allow.
class PlacementChange {
 public:
  /// `before` is empty for a new game.
  PlacementChange(const Placement& before, const Placement& after);

  void write(Connection& db, const sql::CatalogueIds& ids, GameId game) const;

 private:
  bool is_first_;
  /// By their index in the catalogue.
  std::vector<std::pair<std::size_t, std::string>> boards_;
  std::vector<std::pair<std::size_t, PiecePlace>> pieces_;
};

}  // namespace parlor
