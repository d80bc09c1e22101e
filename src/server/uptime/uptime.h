#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "server/services.h"
#include "server/uptime/queries.h"

namespace parlor {

/// Detects outages, in which no move could be made because the server was down or asleep or its
/// database failed. It stores a heartbeat at intervals, and takes a gap after one for an outage. So
/// it errs in the players' favour, by one interval at most. It also makes the server's time follow
/// a step of the system's clock. That happens between two heartbeats, so that the database sees the
/// step as it would a restart.
class Uptime {
 public:
  struct Listeners {
    /// Called when games on the clock may have time to get back.
    Task on_outage;
    /// Called just after the server's time has stepped, with the step. `lost_since` still counts in
    /// the old time.
    std::function<void(Millis)> on_step;
  };

  Uptime(Services services, Listeners listeners);
  /// Stores a last heartbeat.
  ~Uptime();
  Uptime(const Uptime&) = delete;
  Uptime& operator=(const Uptime&) = delete;

  /// False while there may have been an outage that is not known yet.
  [[nodiscard]] bool current() const { return current_for() >= 0; }
  [[nodiscard]] Millis current_for() const {
    return current_until_ ? *current_until_ - services_.loop->monotonic() : -1;
  }
  /// Completes once `current` is true, or fails if the heartbeat cannot be stored.
  Async<> catch_up();
  /// How much of the time since then is known to have been an outage.
  [[nodiscard]] Millis lost_since(Millis time) const;

  /// The interval is short while anybody holds the result, as a table with a live clock does.
  [[nodiscard]] std::shared_ptr<void> hold_fast_heartbeat();

 private:
  [[nodiscard]] Heartbeat make_heartbeat(Millis within) const;
  Async<HeartbeatAnswer> store(const Heartbeat& heartbeat);
  void start_heartbeat();
  void send_heartbeat(Millis now);
  void on_heartbeat(const Result<HeartbeatAnswer>& answer);
  void follow_system_clock();
  /// Called in place of `on_heartbeat`.
  void step(Millis by);

  Services services_;
  Listeners listeners_;
  std::vector<Outage> outages_;
  std::shared_ptr<void> fast_heartbeat_ = std::make_shared<char>();
  /// The interval that the latest heartbeat promised.
  Millis interval_ = 0;
  Millis promised_ = 0;
  /// These two are on the monotonic clock.
  Millis sent_at_ = 0;
  std::optional<Millis> current_until_;
  /// True until the first heartbeat is stored.
  bool starting_ = true;
  /// Servers that share a database keep one time, so none of them may step.
  bool is_only_server_ = false;
  bool in_flight_ = false;
  /// Whether the heartbeat in flight follows one that was late.
  bool is_repeating_ = false;
  /// Whether `on_outage` is due.
  bool outage_found_ = false;
  std::vector<Reply<>> waiting_;
  Timer heartbeat_timer_;
  Timer clock_check_timer_;
};

}  // namespace parlor
