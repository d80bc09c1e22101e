#include "server/analysis/engine_time.h"

namespace parlor {

Result<> EngineTime::admit(const std::string& owner, Millis time) {
  const auto waiting = searches_.find(owner);
  if (has_quota_ && ((waiting != searches_.end() && waiting->second >= kMostSearchesForOne) ||
                     !time_.allows(owner, loop_->monotonic(), static_cast<int>(time)))) {
    return refuse(Code::kRateLimited, tr("you have used your share of the engine: wait a little"),
                  "engine_time");
  }
  ++searches_[owner];
  return {};
}

}  // namespace parlor
