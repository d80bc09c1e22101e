#pragma once

#include <memory>

#include "store/import_store.h"
#include "db/catalogues.h"
#include "db/worker.h"

namespace parlor::sql {

/// The arguments outlive it.
std::unique_ptr<ImportStore> make_import_store(Worker& writer, Worker& reader,
                                               const Catalogues& catalogues);

/// Null for a game that was played here.
std::shared_ptr<const Origin> origin_of(Connection& connection, GameId game);

}  // namespace parlor::sql
