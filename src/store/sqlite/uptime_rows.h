#pragma once

#include <vector>

#include "store/model.h"
#include "store/sqlite/connection.h"

namespace parlor::sqlite {

/// The SQL behind `Store::beat`.
std::vector<Outage> beat(Connection& connection, Millis now, Millis within, bool starting,
                         Millis known);

}  // namespace parlor::sqlite
