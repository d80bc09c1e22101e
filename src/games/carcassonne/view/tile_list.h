#pragma once

#include <string>

namespace parlor::carcassonne {

/// The answer to `GET /rules/carcassonne/tiles`, as docs/carcassonne.md describes it.
std::string tile_list_json();

}  // namespace parlor::carcassonne
