#pragma once

#include <map>

#include "net/rate_limit.h"
#include "server/fair_queue.h"

namespace parlor {

/// Shares the analysis threads fairly. An owner is a player, or the address of an anonymous caller.
class EngineTime {
 public:
  explicit EngineTime(Loop& loop) : loop_(&loop), queue_(loop, loop.bot_threads()) {}

  /// Runs a search that takes about `time`. Owners take turns, and one who has used up their time
  /// or has many searches waiting is refused.
  template <class Work, class T = ValueFrom<Work&>>
  Async<T> run(std::string owner, Millis time, Work work) {
    co_await admit(owner, time);
    const auto slot = co_await queue_.acquire(owner);
    auto result = co_await loop_->run_in(Lane::kAnalysis, std::move(work)).settled();
    if (--searches_[owner] == 0) searches_.erase(owner);
    co_return result;
  }

  void remove_quota() { has_quota_ = false; }

 private:
  static constexpr Millis kTimeAtOnce = 2 * kMinute;
  /// In the long run an owner gets one part in so many of one thread.
  static constexpr Millis kShareOfAThread = 4;
  static constexpr int kMostSearchesForOne = 8;

  Result<> admit(const std::string& owner, Millis time);

  Loop* loop_;
  FairQueue queue_;
  /// A use is a millisecond.
  net::RateLimit time_{kTimeAtOnce, kShareOfAThread};
  /// Those that are waiting or running.
  std::map<std::string, int> searches_;
  bool has_quota_ = true;
};

}  // namespace parlor
