#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "core/refusal.h"
#include "core/seat.h"

namespace parlor {

using Task = std::function<void()>;

/// How an asynchronous call ends. It is called exactly once, on the loop.
template <class T = void>
using Reply = std::function<void(Checked<T>)>;

/// A task that waits for its time. Dropping the handle cancels it.
using Timer = std::shared_ptr<void>;

/// Each kind of slow work has threads of its own, so that none waits for another.
enum class Lane : std::uint8_t {
  /// For somebody's request: a password, a record.
  kErrands,
  /// These yield the processor to the loop, and the last two to bots too.
  kBots,
  kReviews,
  kImports,
  /// It may wait long for another machine.
  kMail,
};

/// The one thread that owns every table, and its time. Tests put their own in its place.
class Loop {
 public:
  virtual ~Loop() = default;

  [[nodiscard]] virtual Millis now() const = 0;

  /// Runs `task` on the loop, later. The only function here that other threads may call.
  virtual void post(Task task) = 0;

  [[nodiscard]] virtual Timer after(Millis delay, Task task) = 0;

  /// Runs slow work on another thread. The work posts its own result.
  virtual void offload(Lane lane, Task work) = 0;
};

}  // namespace parlor
