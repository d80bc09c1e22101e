#pragma once

#include "engine/bot.h"
#include "games/trid/bot/reasons.h"
#include "games/trid/rules/game_state.h"

namespace parlor::trid {

/// The value of a move that mates, in pawns. Every other value is lower.
inline constexpr double kMateInPawns = 10;

/// A lead beyond five pawns is compressed, since more of it hardly changes a game's result.
double in_pawns(Score score);

/// The points that the player with this score can expect, from 0 to 1.
double win_chance(Score score);

/// Searches the legal move `played` and the best of the others to the same depth.
Analysis review(const PositionHistory& positions, Move played, const Budget& budget);

Candidate candidate_of(const Line& line);

}  // namespace parlor::trid
