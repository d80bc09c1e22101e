#pragma once

#include "engine/rules.h"

namespace parlor::trid {

/// Tri-D chess by Jens Meder's tournament rules; docs/trid.md states them.
const Rules& rules();

}  // namespace parlor::trid
