#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace parlor::tournaments {

/// Pairs an even number of vertices so that the sum of the costs is least, and returns each
/// vertex's partner. `cost` gets the lower index first.
std::vector<std::size_t> cheapest_matching(
    std::size_t count, const std::function<std::int64_t(std::size_t, std::size_t)>& cost);

}  // namespace parlor::tournaments
