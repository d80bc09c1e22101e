#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "club/services.h"

namespace parlor {

/// Learns when no move could be made: the server was down or asleep, or its database failed. It
/// stores a sign of life at intervals, and takes a gap after one for an outage. So it errs in the
/// players' favour, by one interval at most.
class Uptime {
 public:
  Uptime(Services services, Task on_outage);
  /// Stores a last sign of life.
  ~Uptime();
  Uptime(const Uptime&) = delete;
  Uptime& operator=(const Uptime&) = delete;

  /// False while there may have been an outage that is not known yet.
  [[nodiscard]] bool current() const { return current_for() >= 0; }
  [[nodiscard]] Millis current_for() const { return current_until_ - services_.loop->now(); }
  /// Replies once it is current, or cannot be made so.
  void catch_up(Reply<> reply);
  /// How much of the time since then is known to have been an outage.
  [[nodiscard]] Millis lost_since(Millis time) const;

  /// The interval is short while anybody holds the result, as a table with a live clock does.
  [[nodiscard]] std::shared_ptr<void> quicken();

 private:
  void beat();
  void on_beat(const Checked<std::vector<Outage>>& found);

  Services services_;
  Task on_outage_;
  std::vector<Outage> outages_;
  std::shared_ptr<void> haste_ = std::make_shared<char>();
  /// Promised by the latest beat.
  Millis interval_ = 0;
  /// 0 until the first beat is stored.
  Millis current_until_ = 0;
  bool beating_ = false;
  std::vector<Reply<>> waiting_;
  Timer next_beat_;
};

}  // namespace parlor
