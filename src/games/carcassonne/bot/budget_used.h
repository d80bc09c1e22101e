#pragma once

#include <cstdint>
#include <functional>

namespace parlor::carcassonne {

/// As `Budget::used`, but it may stand for a share of a budget. A node is a position that is
/// appraised, or one that the endgame reaches.
using Effort = std::function<double(std::int64_t nodes)>;

}  // namespace parlor::carcassonne
