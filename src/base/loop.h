#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/async.h"
#include "base/time.h"

namespace parlor {

using Task = std::function<void()>;

/// The handle of a scheduled task. Dropping it cancels the task.
using Timer = std::shared_ptr<void>;

/// Each kind of slow work has threads of its own, so that none waits for another.
enum class Lane : std::uint8_t {
  /// Work for an HTTP request, such as hashing a password or writing a record.
  kRequests,
  /// Work that a table waits for, such as replaying its journal or a snapshot of a long game.
  kTables,
  /// These four run at a lower priority than the loop, and the last three lower than bots.
  kBots,
  kAnalysis,
  kReviews,
  kImports,
  /// These two wait for other servers, which may take a long time.
  kMail,
  kPush,
  /// Waits for the outside programs that play as bots.
  kPrograms,
};

inline constexpr std::size_t kPushThreads = 4;
inline constexpr std::size_t kProgramThreads = 16;

/// The event loop: the one thread that owns every table, and the server's clock. Tests substitute
/// their own.
class Loop {
 public:
  virtual ~Loop() = default;

  /// The server's time since 1970. It starts as the system's time and then advances with the
  /// monotonic clock. It follows a step of the system's clock only through `step_time`.
  [[nodiscard]] virtual Millis now() const = 0;
  /// For durations that are kept in memory. It never steps, and its origin is arbitrary.
  [[nodiscard]] virtual Millis monotonic() const { return now(); }
  [[nodiscard]] virtual Millis system_time() const { return now(); }
  /// Only `Uptime` may call this, since it shifts every stored deadline too.
  virtual void step_time(Millis /*step*/) {}

  [[nodiscard]] virtual std::size_t bot_threads() const { return 1; }

  /// Runs `task` on the loop, later. This is the only function here that other threads may call.
  virtual void post(Task task) = 0;

  [[nodiscard]] virtual Timer after(Millis delay, Task task) = 0;

  /// Runs slow work on another thread. The work posts its own result.
  virtual void offload(Lane lane, Task work) = 0;

  /// Lets whatever else is waiting on the loop go first.
  Async<> yield() {
    return Async<>([this](Reply<> reply) { post([reply = std::move(reply)] { reply({}); }); });
  }

  /// Runs `work` on another thread, and gives its result on the loop.
  template <class Work, class T = ValueFrom<Work&>>
  Async<T> run_in(Lane lane, Work work) {
    return Async<T>([this, lane, work = std::move(work)](Reply<T> reply) mutable {
      offload(lane, [this, work = std::move(work), reply = std::move(reply)]() mutable {
        Result<T> result = refuse(Code::kUnavailable, {});
        try {
          result = result_from(work);
        } catch (const std::exception& error) {
          result = failure_from(error);
        }
        post([reply = std::move(reply), result = std::move(result)]() mutable {
          reply(std::move(result));
        });
      });
    });
  }
};

}  // namespace parlor
