#pragma once

#include "base/random.h"
#include "server/tournaments/pairing/field.h"

/// Seating for tables of three or more. No quick method finds the best, so this searches.
namespace parlor::tournaments {

/// Aims at the fewest repeated meetings, then at tables of similar points, then at even seats.
/// Those who have had the fewest byes get the next ones, from the bottom of the ranking.
Pairing seat_groups(const Field& field, Random& random);

}  // namespace parlor::tournaments
