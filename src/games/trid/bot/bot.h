#pragma once

#include "engine/bot.h"

namespace parlor::trid {

/// The bots and the reviewer.
const Bot& bot();

}  // namespace parlor::trid
