#pragma once

#include <optional>

#include "server/accounts/player.h"
#include "server/services.h"

namespace parlor {

class Chat;
class Sessions;
class Tables;

/// Records in the table `nudge` that a player or a game has changed, which a server may have in
/// memory. It must be called in the transaction of the change.
void add_admin_event(Connection& db, std::optional<PlayerId> player,
                     std::optional<std::int64_t> game = {});

struct AdminEvent;

/// Applies admin events to what is in memory, whether they come from this server, from another or
/// from an operator's command. It polls once a second.
class AdminEvents {
 public:
  AdminEvents(Services services, Sessions& sessions, Tables& tables, Chat& chat);

  /// Completes once every event that is stored by now has taken effect here.
  Async<> catch_up();
  /// Runs a write that adds an event, and completes once that has taken effect. The streams of a
  /// revoked session are thus closed before the answer.
  Async<> after(Async<> write);

 private:
  void poll();
  void apply(const AdminEvent& event);

  Services services_;
  Sessions* sessions_;
  Tables* tables_;
  Chat* chat_;
  /// The id of the last event applied. A new server applies the old events too, and so finishes a
  /// deletion that a crash has interrupted.
  std::int64_t applied_ = 0;
  Timer timer_;
};

}  // namespace parlor
