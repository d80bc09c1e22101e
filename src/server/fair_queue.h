#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "base/loop.h"

namespace parlor {

/// Lets a few slow jobs run at once. The others wait, and their owners are served round robin, so
/// that however many jobs one owner has, another's waits for only one of them.
class FairQueue {
 public:
  /// A job holds its slot for as long as a copy of this exists, on any thread.
  using Slot = std::shared_ptr<void>;
  using Job = std::function<void(Slot)>;
  /// While jobs of high priority wait, those of low priority get every fourth start.
  enum class Priority : std::uint8_t { kHigh, kLow };

  FairQueue(Loop& loop, std::size_t slots);

  /// Calls `job` on the loop: at once if a slot is free.
  void add(const std::string& owner, Job job, Priority priority = Priority::kHigh);
  /// The form of `add` for a coroutine, which resumes once it has the slot.
  Async<Slot> acquire(std::string owner) {
    return Async<Slot>([this, owner = std::move(owner)](Reply<Slot> reply) {
      add(owner, [reply = std::move(reply)](Slot slot) { reply(std::move(slot)); });
    });
  }

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace parlor
