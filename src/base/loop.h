#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/async.h"
#include "base/time.h"

namespace parlor {

using Task = std::function<void()>;

/// A task that waits for its time. Dropping the handle cancels it.
using Timer = std::shared_ptr<void>;

/// Each kind of slow work has threads of its own, so that none waits for another.
enum class Lane : std::uint8_t {
  /// For somebody's request: a password, a record.
  kRequests,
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
          result.error().message = tr("the server failed: {cause}", error.what());
        }
        post([reply = std::move(reply), result = std::move(result)]() mutable {
          reply(std::move(result));
        });
      });
    });
  }
};

}  // namespace parlor
