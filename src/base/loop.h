#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/refusal.h"
#include "base/time.h"

namespace parlor {

using Task = std::function<void()>;

/// How an asynchronous call ends. It is called exactly once, on the loop.
template <class T = void>
using Reply = std::function<void(Result<T>)>;

/// A task that waits for its time. Dropping the handle cancels it.
using Timer = std::shared_ptr<void>;

/// Each kind of slow work has threads of its own, so that none waits for another.
enum class Lane : std::uint8_t {
  /// For somebody's request: a password, a record.
  kErrands,
  /// What a table waits for: its journal to be replayed, or a snapshot of a long game.
  kTables,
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

  /// The server's time, since 1970. It begins as the system's, and then runs with the monotonic
  /// clock: it follows a step of the system's clock only by `step_time`.
  [[nodiscard]] virtual Millis now() const = 0;
  /// For durations that are kept in memory. It never steps, and begins anywhere.
  [[nodiscard]] virtual Millis monotonic() const { return now(); }
  [[nodiscard]] virtual Millis system_time() const { return now(); }
  /// Only for `Uptime`, which moves every stored deadline along.
  virtual void step_time(Millis /*step*/) {}

  [[nodiscard]] virtual std::size_t bot_threads() const { return 1; }

  /// Runs `task` on the loop, later. The only function here that other threads may call.
  virtual void post(Task task) = 0;

  [[nodiscard]] virtual Timer after(Millis delay, Task task) = 0;

  /// Runs slow work on another thread. The work posts its own result.
  virtual void offload(Lane lane, Task work) = 0;
};

}  // namespace parlor
