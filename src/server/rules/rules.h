#pragma once

#include <string>

#include "engine/rules.h"

namespace parlor::net {

/// The kinds of game with their options, as docs/api.md describes them.
std::string rules_body(Registry registry);

}  // namespace parlor::net
