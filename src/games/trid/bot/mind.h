#pragma once

#include "core/mind.h"

namespace parlor::trid {

const Mind& mind();

}  // namespace parlor::trid
