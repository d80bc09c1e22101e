#pragma once

#include <cstdio>
#include <ctime>
#include <exception>

/// What the games' benchmarks share.
namespace parlor::bench {

inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Says what has gone wrong, and gives the status for `main` to end with.
inline int failed(const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

}  // namespace parlor::bench
