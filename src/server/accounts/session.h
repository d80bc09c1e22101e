#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/loop.h"
#include "store/account_store.h"

namespace parlor {

inline constexpr Millis kLinkLifetime = 15 * kMinute;

/// A token or a password in use. Whoever holds one for long, such as a stream, asks `valid_at`
/// again.
struct Login {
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
using Caller = std::shared_ptr<const Login>;

struct Welcome {
  Player player;
  /// The only copy: the store has its hash.
  std::string token;
};

/// A new secret, and what the store keeps of it.
struct FreshToken {
  FreshToken(Millis now, Millis lifetime, std::string label = {});

  std::string secret;
  Token token;
};

inline Refusal login_ended() { return {Code::kUnauthorized, "this login has ended"}; }

inline Refused spent_link() {
  return refuse(Code::kUnauthorized, "this link has been used already, or has expired",
                "spent_link");
}

}  // namespace parlor
