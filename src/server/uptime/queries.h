#pragma once

#include <chrono>
#include <vector>

#include "base/time.h"
#include "db/connection.h"

namespace parlor {

/// A period in which no server could take a move.
struct Outage {
  Millis from = 0;
  Millis until = 0;
};

/// What a server stores at intervals to show that it is running.
struct Heartbeat {
  Millis now = 0;
  /// The next heartbeat is promised within this time. It is 0 from a server that stops, or whose
  /// time is about to step.
  Millis within = 0;
  /// Whether it is the server's first.
  bool starting = false;
  /// The server knows of the outages that had ended by then.
  Millis known = 0;
  /// By how much the server's time is about to step forwards.
  Millis step_ahead = 0;
};

struct HeartbeatAnswer {
  /// The outages that the server did not know of, oldest first.
  std::vector<Outage> outages;
  bool is_only_server = true;
  /// Whether the previous heartbeat has a later time.
  bool went_back = false;
  /// If this is not 0, a starting server must step its time by this much to match the others, and
  /// nothing was stored.
  Millis step_to_others = 0;
};

struct HeartbeatWrite {
  Heartbeat heartbeat;
  /// A longer silence is an outage, whatever was promised last. That promise may have come from
  /// another server, which had no live clock.
  Millis longest_silence;
  /// Whether several servers can share the database.
  bool is_shared;
  std::chrono::steady_clock::time_point sent_at = std::chrono::steady_clock::now();
};

/// Records an outage if the last heartbeat's promise was broken, or at the start of the only
/// server. When that server's time steps, so do the expiries of tables, tokens and mail.
HeartbeatAnswer store_heartbeat(Connection& db, const HeartbeatWrite& request, bool is_only_server);

}  // namespace parlor
