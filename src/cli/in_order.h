#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <type_traits>

namespace parlor::cli {

/// Runs `make` for each index below `count`, on up to `threads` new threads at a time. `take` gets
/// each index and its result on this thread, in order, and stops the work by returning false.
template <class Make, class Take>
void make_in_order(std::size_t count, std::size_t threads, const Make& make, const Take& take) {
  std::deque<std::future<std::invoke_result_t<Make, std::size_t>>> under_way;
  for (std::size_t next = 0; next < count; ++next) {
    while (under_way.size() < threads && next + under_way.size() < count)
      under_way.push_back(std::async(std::launch::async, std::cref(make), next + under_way.size()));
    if (!take(next, under_way.front().get())) return;
    under_way.pop_front();
  }
}

}  // namespace parlor::cli
