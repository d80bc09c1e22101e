#pragma once

#include <cstddef>
#include <vector>

namespace parlor::arena {

/// The indexes of the entrants at one table.
using Pairing = std::vector<std::size_t>;

/// One round of tables, in which every two entrants meet and all play equally often.
std::vector<Pairing> round_robin(std::size_t entrants, std::size_t seats);

}  // namespace parlor::arena
