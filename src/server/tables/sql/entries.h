#pragma once

#include <span>
#include <vector>

#include "db/catalogues.h"
#include "server/tables/model.h"

namespace parlor {

/// Appends to a journal that has `known` entries.
void insert_entries(Connection& db, const sql::CatalogueIds& ids, GameId game, std::size_t known,
                    std::span<const Entry> entries);

/// Reads the entries after the first `known`, which must be a length that the journal has had.
Result<std::vector<Entry>> read_entries(Connection& db, const sql::CatalogueIds& ids, GameId game,
                                        std::size_t known);

}  // namespace parlor
