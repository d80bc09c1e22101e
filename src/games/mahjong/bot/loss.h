#pragma once

#include "games/mahjong/bot/decision.h"

namespace parlor::mahjong::bot {

/// The points that an action gives away on average against `best`. Within one decision it never
/// falls as the doubt grows.
double loss_of(const Deliberation::Rated& rated, const Action& best,
               const Deliberation& deliberation, const Sight& sight);

}  // namespace parlor::mahjong::bot
