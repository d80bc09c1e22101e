#pragma once

#include "engine/bot.h"

namespace parlor::trid {

const Bot& mind();

}  // namespace parlor::trid
