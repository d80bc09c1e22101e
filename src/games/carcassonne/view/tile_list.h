#pragma once

#include <string>

#include "base/json_schema.h"

namespace parlor::carcassonne {

/// The answer to `GET /rules/carcassonne/tiles`, as docs/carcassonne.md describes it.
std::string tile_list_json();
/// The JSON Schema of that answer.
extern const json::SchemaOf kTileListSchema;

}  // namespace parlor::carcassonne
