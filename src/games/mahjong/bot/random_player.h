#pragma once

#include "engine/rules.h"

namespace parlor::mahjong {

/// Plays whole games with random legal actions, without the cost of a log or a view.
RandomPlayer random_player(const Setup& setup);

}  // namespace parlor::mahjong
