#include "net/rate_limit.h"

#include <algorithm>

namespace parlor::net {

bool RateLimit::allows(const std::string& address, Millis now) {
  const Millis window = burst_ * interval_;
  if (now - swept_at_ > window) {
    std::erase_if(rested_at_, [now](const auto& entry) { return entry.second <= now; });
    swept_at_ = now;
  }
  Millis& rested_at = rested_at_[address];
  const Millis next = std::max(rested_at, now) + interval_;
  if (next - now > window) return false;
  rested_at = next;
  return true;
}

Checked<> Limits::admit(Counts counts, const std::string& address, Millis now) {
  if (!enforced_ || counts == Counts::kNothing) return {};
  if (limits_.at(static_cast<std::size_t>(counts) - 1).allows(address, now)) return {};
  return refuse(Code::kRateLimited, "too many of these requests from your address: wait a moment");
}

}  // namespace parlor::net
