#pragma once

#include "engine/rules.h"
#include "games/mahjong/rules/action.h"

namespace parlor::mahjong {

Catalogue make_catalogue();

/// `tile` is the one that the action is about, or none.
PlayedMove describe(const Action& action, Tile tile);

}  // namespace parlor::mahjong
