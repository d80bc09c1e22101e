#pragma once

#include "server/services.h"
#include "server/tables/tables.h"

namespace parlor::tournaments {

/// Watches the tournaments' online tables: it calls no-shows and time limits, and aborts a game
/// that has been adjudicated. Each step may be repeated, so every server runs one, and a crash
/// between two steps loses nothing.
class Referee {
 public:
  Referee(Services services, Tables& tables);

  /// Does what is due now. It runs by itself once a second.
  Async<> sweep();

 private:
  void schedule();

  Services services_;
  Tables* tables_;
  /// By `Loop::monotonic`.
  Millis started_at_;
  Timer timer_;
};

}  // namespace parlor::tournaments
