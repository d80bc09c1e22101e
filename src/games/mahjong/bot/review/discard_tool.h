#pragma once

#include "engine/tool.h"

namespace parlor::mahjong::bot {

/// The tool `mahjong_discards` of docs/api.md.
const Tool& discard_tool();

}  // namespace parlor::mahjong::bot
