#pragma once

#include <chrono>
#include <vector>

#include "base/time.h"
#include "db/connection.h"

namespace parlor {

/// A time in which no server could take a move.
struct Outage {
  Millis from = 0;
  Millis until = 0;
};

/// A server's sign of life.
struct Heartbeat {
  Millis now = 0;
  /// The next is promised by then. 0 from a server that stops, or whose time is about to step.
  Millis within = 0;
  /// Whether it is the server's first.
  bool starting = false;
  /// The server knows of the outages that had ended by then.
  Millis known = 0;
  /// By how much the server's time is about to step forwards.
  Millis step_ahead = 0;
};

struct HeartbeatAnswer {
  /// Those that the server did not know of, oldest first.
  std::vector<Outage> outages;
  bool is_only_server = true;
  /// Whether the sign before this one has a later time.
  bool went_back = false;
  /// Not 0 if a server that starts must step its time by so much, to have that of the others.
  /// Nothing was stored then.
  Millis step_to_others = 0;
};

struct Beat {
  Heartbeat sign;
  /// A longer silence is an outage, whatever was promised last: that may have been by another
  /// server, with no clock to care for.
  Millis longest_silence;
  /// Whether the store is one that servers can share.
  bool is_shared;
  std::chrono::steady_clock::time_point sent_at = std::chrono::steady_clock::now();
};

/// There is a new outage if the last promise was broken, or at the start of the only server. When
/// that server's time steps, so do the expiries of tables, tokens and mail.
HeartbeatAnswer store_heartbeat(Connection& db, const Beat& beat, bool is_only_server);

}  // namespace parlor
