#pragma once

#include <string>
#include <vector>

#include "server/tables/model.h"

namespace parlor {

/// Lists how the stored snapshot and result differ from a replay of the journal.
std::vector<std::string> audit(Registry registry, const StoredGame& game);

}  // namespace parlor
