#pragma once

#include "base/loop.h"
#include "db/database.h"
#include "engine/rules.h"

namespace parlor {

/// What every feature works with. All of it outlives them.
struct Services {
  Loop* loop;
  Database* db;
  Registry registry;
};

}  // namespace parlor
