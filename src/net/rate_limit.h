#pragma once

#include <string>
#include <unordered_map>

#include "base/time.h"

namespace parlor::net {

/// Lets each address do something `burst` times at once, and then once every `interval`.
class RateLimit {
 public:
  RateLimit(int burst, Millis interval) : burst_(burst), interval_(interval) {}

  bool allows(const std::string& address, Millis now);
  /// Refunds one use that `allows` has counted.
  void forgive(const std::string& address);

 private:
  int burst_;
  Millis interval_;
  /// When each address will have its whole burst again.
  std::unordered_map<std::string, Millis> refilled_at_;
  Millis swept_at_ = 0;
};

}  // namespace parlor::net
