#pragma once

#include "core/mind.h"

namespace parlor::carcassonne {

const Mind& mind();

}  // namespace parlor::carcassonne
