#pragma once

#include <cstddef>
#include <optional>

#include "engine/game.h"

namespace parlor {

/// The counts that a result gives in any game, for `Rules::statistics` to use beside its own:
/// `games`, `win`, `draw`, `lose`, `points` and `score`; `games in seat 0` and `points in seat 0`
/// by the seat; and `games of 4` and `places of 4` by the number of seats.
SeatTally tally_of(const SeatResult& result, Seat seat, std::size_t seats);

/// 0 for a name that is not there.
double count_in(const SeatTally& totals, std::string_view name);

/// Nothing while there is nothing to divide by.
std::optional<double> statistic_value(const Statistic& statistic, const SeatTally& totals);

}  // namespace parlor
