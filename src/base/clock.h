#pragma once

#include <chrono>

#include "base/time.h"

namespace parlor {

/// Reads the system clock. The server asks its `Loop` instead, so that tests can set the time.
inline Millis time_now() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
}

}  // namespace parlor
