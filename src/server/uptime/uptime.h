#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "server/services.h"
#include "server/uptime/queries.h"

namespace parlor {

/// Learns when no move could be made: the server was down or asleep, or its database failed. It
/// stores a sign of life at intervals, and takes a gap after one for an outage. So it errs in the
/// players' favour, by one interval at most.
///
/// It also has the server's time follow a step of the system's clock, between two signs of life, so
/// that the store sees the step as it would a restart.
class Uptime {
 public:
  struct Listeners {
    /// Games on the clock may have time to get back.
    Task on_outage;
    /// The server's time has just stepped by so much. `lost_since` still counts in the old time.
    std::function<void(Millis)> on_step;
  };

  Uptime(Services services, Listeners listeners);
  /// Stores a last sign of life.
  ~Uptime();
  Uptime(const Uptime&) = delete;
  Uptime& operator=(const Uptime&) = delete;

  /// False while there may have been an outage that is not known yet.
  [[nodiscard]] bool current() const { return current_for() >= 0; }
  [[nodiscard]] Millis current_for() const {
    return current_until_ ? *current_until_ - services_.loop->monotonic() : -1;
  }
  /// Replies once it is current, or cannot be made so.
  Async<> catch_up();
  /// How much of the time since then is known to have been an outage.
  [[nodiscard]] Millis lost_since(Millis time) const;

  /// The interval is short while anybody holds the result, as a table with a live clock does.
  [[nodiscard]] std::shared_ptr<void> hold_fast_heartbeat();

 private:
  [[nodiscard]] Heartbeat sign(Millis within) const;
  Async<HeartbeatAnswer> store(const Heartbeat& heartbeat);
  void beat();
  void send_beat(Millis now);
  void on_beat(const Result<HeartbeatAnswer>& answer);
  void follow_system_clock();
  /// Called in place of `on_beat`.
  void step(Millis by);

  Services services_;
  Listeners listeners_;
  std::vector<Outage> outages_;
  std::shared_ptr<void> fast_heartbeat_ = std::make_shared<char>();
  /// Promised by the latest beat.
  Millis interval_ = 0;
  Millis promised_ = 0;
  /// These two are on the monotonic clock.
  Millis sent_at_ = 0;
  std::optional<Millis> current_until_;
  /// Until the first beat is stored.
  bool starting_ = true;
  /// Servers that share a store keep one time, so none of them may step.
  bool is_only_server_ = false;
  bool beating_ = false;
  /// The beat on its way follows one that was late.
  bool is_repeating_ = false;
  /// `on_outage` is due.
  bool has_news_ = false;
  std::vector<Reply<>> waiting_;
  Timer next_beat_;
  Timer next_look_at_clock_;
};

}  // namespace parlor
