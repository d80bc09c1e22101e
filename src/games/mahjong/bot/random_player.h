#pragma once

#include "engine/rules.h"

namespace parlor::mahjong {

/// For `Rules::random_player`.
RandomPlayer random_player(const Setup& setup);

}  // namespace parlor::mahjong
