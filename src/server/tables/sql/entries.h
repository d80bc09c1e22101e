#pragma once

#include <vector>

#include "db/catalogues.h"
#include "server/tables/model.h"

namespace parlor {

void insert_entry(Connection& db, const sql::CatalogueIds& ids, GameId game, std::size_t sequence,
                  const Entry& entry);

/// Reads the entries after the first `known`.
Result<std::vector<Entry>> read_entries(Connection& db, const sql::CatalogueIds& ids, GameId game,
                                        std::size_t known);

}  // namespace parlor
