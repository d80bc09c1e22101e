#pragma once

#include <chrono>

#include "server/tables/model.h"
#include "db/connection.h"

namespace parlor::sql {

struct Beat {
  Heartbeat sign;
  /// A longer silence is an outage, whatever was promised last: that may have been by another
  /// server, with no clock to care for.
  Millis longest_silence;
  /// Whether the store is one that servers can share.
  bool is_shared;
  std::chrono::steady_clock::time_point sent_at = std::chrono::steady_clock::now();
};

/// The SQL behind `Store::beat`.
HeartbeatAnswer beat(Connection& connection, const Beat& beat, bool is_only_server);

}  // namespace parlor::sql
