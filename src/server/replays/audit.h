#pragma once

#include <string>
#include <vector>

#include "server/tables/model.h"

namespace parlor {

/// How the stored snapshot and result differ from what the journal gives; empty if all is well.
std::vector<std::string> audit(Registry registry, const StoredGame& game);

}  // namespace parlor
