#pragma once

#include <algorithm>
#include <string>
#include <unordered_map>

#include "base/time.h"

namespace parlor::net {

/// Lets each address do something `burst` times at once, and then once every `interval`.
class RateLimit {
 public:
  RateLimit(int burst, Millis interval) : burst_(burst), interval_(interval) {}

  bool allows(const std::string& address, Millis now, int uses = 1) {
    const Millis window = burst_ * interval_;
    if (now - swept_at_ > window) {
      std::erase_if(refilled_at_, [now](const auto& entry) { return entry.second <= now; });
      swept_at_ = now;
    }
    Millis& refilled_at = refilled_at_[address];
    const Millis next = std::max(refilled_at, now) + (uses * interval_);
    if (next - now > window) return false;
    refilled_at = next;
    return true;
  }

  /// Refunds one use that `allows` has counted.
  void refund(const std::string& address) {
    if (const auto found = refilled_at_.find(address); found != refilled_at_.end())
      found->second -= interval_;
  }

 private:
  int burst_;
  Millis interval_;
  /// When each address will have its whole burst again.
  std::unordered_map<std::string, Millis> refilled_at_;
  Millis swept_at_ = 0;
};

}  // namespace parlor::net
