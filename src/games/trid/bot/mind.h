#pragma once

#include "engine/bot.h"

namespace parlor::trid {

const Mind& mind();

}  // namespace parlor::trid
