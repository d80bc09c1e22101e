#pragma once

#include "server/tables/state/table_state.h"

namespace parlor {

/// The number of seats, and then each ordinary option that differs from the default, as in
/// `4 length=east`.
std::string variant_of(const Rules& rules, const Setup& setup);

/// A hash of the kind of game, its variant and its position, by which opening moves are stored. The
/// game is `Analysable`, and somebody is to act.
std::int64_t opening_key(const Match& match);

/// It is empty unless the game `has_openings`.
std::vector<OpeningMove> opening_of(const TableState& table);

}  // namespace parlor
