#pragma once

#include "engine/rules.h"

namespace parlor::goofspiel {

const Rules& rules();

}  // namespace parlor::goofspiel
