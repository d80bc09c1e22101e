#pragma once

#include "base/loop.h"
#include "db/database.h"
#include "engine/rules.h"

namespace parlor {

/// What every feature needs. All of it outlives the features.
struct Services {
  Loop* loop;
  Database* db;
  Registry registry;
};

}  // namespace parlor
