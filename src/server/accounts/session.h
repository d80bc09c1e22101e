#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/loop.h"
#include "server/accounts/player.h"

namespace parlor {

/// A session expires this long after its last use.
inline constexpr Millis kLoginLifetime = 365 * kDay;

/// A token or a password that has been authenticated. Whoever holds one for long, such as a stream,
/// must check `valid_at` again.
struct Session {
  Player player;
  std::string hash;
  Millis expires_at = 0;
  /// An API token may play, but not manage the account.
  bool is_api_token = false;
  /// When its use was last recorded in the database.
  Millis used_at = 0;
  mutable std::vector<std::weak_ptr<Task>> listeners = {};

  [[nodiscard]] bool valid_at(Millis now) const { return now < expires_at; }
  /// Runs `task` if the session is revoked. Dropping the handle cancels that.
  [[nodiscard]] Timer on_end(Task task) const {
    std::erase_if(listeners, [](const auto& listener) { return listener.expired(); });
    auto handle = std::make_shared<Task>(std::move(task));
    listeners.push_back(handle);
    return handle;
  }
  void end() {
    expires_at = 0;
    for (const auto& listener : std::exchange(listeners, {})) {
      if (const auto task = listener.lock()) (*task)();
    }
  }
};

/// The session behind a request. Null for an anonymous one.
using Caller = std::shared_ptr<const Session>;

inline Refused session_ended() { return refuse(Code::kUnauthorized, tr("this login has ended")); }

}  // namespace parlor
