#include "net/rate_limit.h"

#include <algorithm>

namespace parlor::net {

bool RateLimit::allows(const std::string& address, Millis now) {
  const Millis window = burst_ * interval_;
  if (now - swept_at_ > window) {
    std::erase_if(refilled_at_, [now](const auto& entry) { return entry.second <= now; });
    swept_at_ = now;
  }
  Millis& refilled_at = refilled_at_[address];
  const Millis next = std::max(refilled_at, now) + interval_;
  if (next - now > window) return false;
  refilled_at = next;
  return true;
}

void RateLimit::forgive(const std::string& address) {
  if (const auto found = refilled_at_.find(address); found != refilled_at_.end())
    found->second -= interval_;
}

}  // namespace parlor::net
