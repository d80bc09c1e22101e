#pragma once

#include <sched.h>

#include <algorithm>
#include <cstddef>
#include <thread>

namespace parlor {

/// How many cores this process may run on, which `taskset` or a container may have limited.
inline std::size_t usable_cores() {
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT(&allowed);
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace parlor
