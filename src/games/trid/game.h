#pragma once

#include "engine/rules.h"
#include "games/trid/rules/position_history.h"

/// Tri-D chess behind the interface of core/game.h.
namespace parlor::trid {

/// `options` have been resolved against the rules' own.
Variant variant_of(const Options& options);

Result<std::unique_ptr<Game>> create_game(const Setup& setup);
/// `game` is one that `create_game` has made.
const Course& course_of(const Game& game);

RandomPlayer random_player(const Setup& setup);

}  // namespace parlor::trid
