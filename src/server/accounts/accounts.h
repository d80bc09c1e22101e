#pragma once

#include <string>

#include "server/accounts/tokens.h"
#include "server/app.h"

namespace parlor {

/// A player with a new session.
struct NewSession {
  Player player;
  /// This is the only copy. The database has just its hash.
  std::string token;
};

/// `device` labels the session in its owner's list.
Async<NewSession> add_guest(App& app, std::string name, std::string device = {});
/// A caller who is a guest becomes the account, and keeps their games.
Async<NewSession> add_account(App& app, std::string name, std::string password, Caller caller,
                              std::string device = {});
Async<NewSession> log_in(App& app, std::string name, std::string password, std::string device = {});

/// Validates a new password, and hashes it off the loop.
Async<std::string> hash_new_password(Loop& loop, std::string_view password);

Result<> require_account(const Player& player);

}  // namespace parlor
