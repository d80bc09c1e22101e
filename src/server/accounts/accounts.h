#pragma once

#include <string>

#include "server/accounts/tokens.h"
#include "server/app.h"

namespace parlor {

/// A player with a new login.
struct Welcome {
  Player player;
  /// The only copy: the database has its hash.
  std::string token;
};

/// A `device` names a login to its owner.
Async<Welcome> add_guest(App& app, std::string name, std::string device = {});
/// A caller who is a guest becomes the account, and keeps their games.
Async<Welcome> add_account(App& app, std::string name, std::string password, Caller caller,
                           std::string device = {});
Async<Welcome> log_in(App& app, std::string name, std::string password, std::string device = {});

/// Cleans a new password, and hashes it off the loop.
Async<std::string> hash_new_password(Loop& loop, std::string_view password);

Result<> require_account(const Player& player);

}  // namespace parlor
