#pragma once

#include <cstdint>
#include <functional>

namespace parlor::carcassonne {

/// Gives the share of a budget, or of a part of one, that is used up after so many nodes. A node is
/// a position that is evaluated or that the endgame solver reaches.
using BudgetUsed = std::function<double(std::int64_t nodes)>;

}  // namespace parlor::carcassonne
