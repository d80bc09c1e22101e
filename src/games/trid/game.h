#pragma once

#include "engine/rules.h"
#include "games/trid/rules/game_state.h"

/// Implements `Game` for Tri-D chess.
namespace parlor::trid {

/// `options` must have a value for every option of the game.
Variant variant_of(const Options& options);

Result<std::unique_ptr<Game>> create_game(const Setup& setup);
/// `game` must come from `create_game`.
const PositionHistory& positions_of(const Game& game);

RandomPlayer random_player(const Setup& setup);

}  // namespace parlor::trid
