#pragma once

#include "engine/training.h"

namespace parlor::mahjong::bot {

std::string features_hash();

/// Each network has a table of inputs with its name, and most have `NAME_labels`.
///
/// - `tenpai` has one label. `wait` has the class of the win's value, or -1 for no win.
/// - Each row of `discard_labels`, `riichi_labels` and `meld_labels` is one choice: how many rows
///   of inputs it has, and the one that was chosen, or -1. Only `imitate` adds these.
/// - `ahead_labels` has the number of hands that follow, and whether the earlier seat ends ahead.
///   Only `self_play` adds these and the following.
/// - `steps` has a row for each decision of each seat in a hand: how many more it makes there, the
///   class of the hand's outcome, whether it loses the stick of a later riichi, and whether it
///   tries another action than the best. `places` has a row for each such run of decisions, with
///   the place that each outcome leads to.
/// - For each step, `played` has the inputs of `Model::outcome`, `played_deal_ins` the chances of
///   dealing in at once, and `played_actions` the action's type and odds gap. The tables that begin
///   with `best` have the same for the best action, wherever it was not played.
///
/// With one node, self-play takes the likeliest action as the best, and with more it plays as the
/// highest level does.
const Training& training();

}  // namespace parlor::mahjong::bot
