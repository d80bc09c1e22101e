#pragma once

#include "games/mahjong/bot/model.h"
#include "games/mahjong/rules/result.h"

/// The places that the seats can expect at the end of the game.
namespace parlor::mahjong::bot {

/// For `Model::ahead`, whose output is the log odds that `earlier` ends ahead of `later`, from the
/// scoreboard at a deal.
Features ahead_features(Seat earlier, Seat later, const Scoreboard& scoreboard,
                        const Ruleset& rules);

/// Counted from 1, at a deal with this scoreboard.
double expected_place(Seat seat, const Scoreboard& scoreboard, const Ruleset& rules,
                      const Model& model);
/// The same after a hand, which may have ended the game.
double expected_place(Seat seat, const HandResult& result, const Ruleset& rules,
                      const Model& model);

}  // namespace parlor::mahjong::bot
