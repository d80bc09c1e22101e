#pragma once

#include <string>

#include "server/api/route.h"

namespace parlor {

/// The OpenAPI document of these routes, as JSON.
std::string openapi_document(const Routes& routes);

}  // namespace parlor
