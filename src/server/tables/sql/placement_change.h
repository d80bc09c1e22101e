#pragma once

#include <vector>

#include "db/catalogues.h"
#include "server/tables/model.h"

namespace parlor {

/// Writes the rows of a new game.
void insert_placement(Connection& db, const sql::CatalogueIds& ids, GameId game,
                      const Placement& placement);

/// The rows that lead from one placement to another, in an order that the unique keys allow.
class PlacementChange {
 public:
  PlacementChange() = default;
  PlacementChange(const Placement& before, const Placement& after);

  void write(Connection& db, const sql::CatalogueIds& ids, GameId game) const;

  template <class Place>
  struct Move {
    /// Its index in the catalogue.
    std::size_t item;
    Place from;
    Place to;
  };

 private:
  std::string (*position_notation_)(Coordinates) = nullptr;
  std::vector<Move<std::string_view>> boards_;
  std::vector<Move<PiecePlace>> pieces_;
};

}  // namespace parlor
