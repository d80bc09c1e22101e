#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/loop.h"
#include "server/accounts/player.h"

namespace parlor {

/// A login ends this long after its last use.
inline constexpr Millis kLoginLifetime = 365 * kDay;

/// A token or a password in use. Whoever holds one for long, such as a stream, asks `valid_at`
/// again.
struct Session {
  Player player;
  std::string hash;
  Millis expires_at = 0;
  /// Such a token plays, and does not look after the account.
  bool is_api_token = false;
  /// When its use was last noted in the store.
  Millis used_at = 0;
  mutable std::vector<std::weak_ptr<Task>> listeners = {};

  [[nodiscard]] bool valid_at(Millis now) const { return now < expires_at; }
  /// Runs `task` if the login is ended before its time. Dropping the handle cancels that.
  [[nodiscard]] Timer on_end(Task task) const;
  void end();
};

/// Who asks; null for somebody without a token.
using Caller = std::shared_ptr<const Session>;

inline Refused session_ended() { return refuse(Code::kUnauthorized, tr("this login has ended")); }

}  // namespace parlor
