#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/accounts/session.h"
#include "server/services.h"
#include "server/accounts/names.h"

namespace parlor {

/// Who may become a player without the operator.
struct Admission {
  bool registration = true;
  bool guests = true;
};

/// A clean name that is neither a bot's nor that of a deleted player.
Result<std::string> clean_player_name(std::string_view name, Registry registry);

/// Cleans a new password, and hashes it off the loop.
void hash_new_password(const Services& services, std::string_view password,
                       Reply<std::string> reply);

/// Lets guests and accounts in, and knows who is logged in. A `device` names a login to its owner.
class Players {
 public:
  Players(Services services, std::function<void(const Player&)> on_renamed);

  Admission& admission() { return admission_; }

  void add_guest(std::string_view name, Reply<Welcome> reply, std::string device = {}) const;
  /// A caller who is a guest becomes the account, and keeps their games.
  void add_account(std::string_view name, std::string_view password, const Caller& caller,
                   Reply<Welcome> reply, std::string device = {});
  void log_in(std::string_view name, std::string password, Reply<Welcome> reply,
              std::string device = {});
  /// For one connection: no token is made. `secret` is the password, or a token of that player.
  void identify(const std::string& name, const std::string& secret, Reply<Caller> reply);
  /// Before a step that somebody at a player's open browser must not take. A guest has no password.
  void ask_password(const Player& player, std::string password, Reply<> reply);

  /// A code that signs the same player in on another device, once.
  void make_link(PlayerId player, Reply<std::string> reply) const;
  void redeem_link(std::string_view code, Reply<Welcome> reply, std::string device = {}) const;

  void authenticate(std::string_view token, Reply<Caller> reply);
  /// Has the player's logins and tables use this name from now on.
  void rename(const Player& player);
  /// Keeps the logins in memory from ending because the server's time has stepped by so much.
  void follow_step(Millis step);
  /// Ends the player's logins, but for those with one of these hashes.
  void end_logins(PlayerId player, const std::vector<std::string>& kept);

 private:
  /// The login stands for as long as that password does.
  void check_password(std::string_view name, std::string password, Reply<Caller> reply);
  /// Keeps the login from expiring.
  void note_use(const std::shared_ptr<Login>& login) const;
  std::shared_ptr<Login> remember(Login login);
  void sweep();

  Services services_;
  std::function<void(const Player&)> on_renamed_;
  Admission admission_;
  /// By hash. Saves a query for each request; the sweep drops those that nobody holds.
  std::unordered_map<std::string, std::shared_ptr<Login>> logins_;
  Timer sweep_timer_;
};

}  // namespace parlor
