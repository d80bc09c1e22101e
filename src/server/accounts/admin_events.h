#pragma once

#include <optional>

#include "server/accounts/player.h"
#include "server/services.h"

namespace parlor {

class Chat;
class Sessions;
class Tables;

/// Notes in the table `nudge` that a player or a game has changed in a way that a server may hold
/// in memory. It belongs in the transaction of the change.
void add_admin_event(Connection& db, std::optional<PlayerId> player,
                     std::optional<std::int64_t> game = {});

struct AdminEvent;

/// Applies those changes to what is in memory, whether this server made them, or another, or an
/// operator's command. It polls once a second.
class AdminEvents {
 public:
  AdminEvents(Services services, Sessions& sessions, Tables& tables, Chat& chat);

  /// Ends once every change that is stored by now has taken effect here.
  Async<> catch_up();
  /// For a write that adds an event: it ends once that has taken effect, so that the streams of a
  /// revoked login are closed before the answer.
  Async<> after(Async<> write);

 private:
  void poll();
  void apply(const AdminEvent& event);

  Services services_;
  Sessions* sessions_;
  Tables* tables_;
  Chat* chat_;
  /// A new server applies the old events too, and so finishes a deletion that a crash cut short.
  std::int64_t applied_ = 0;
  Timer timer_;
};

}  // namespace parlor
