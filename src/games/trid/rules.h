#pragma once

#include "core/game.h"
#include "games/trid/position.h"

namespace parlor::trid {

/// Tri-D chess by Jens Meder's tournament rules; docs/trid.md states them.
const Rules& rules();

/// `options` have been resolved against the rules' own.
Variant variant_of(const Options& options);

}  // namespace parlor::trid
