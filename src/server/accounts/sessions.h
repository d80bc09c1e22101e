#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/accounts/session.h"
#include "server/services.h"

namespace parlor {

inline Refused wrong_credentials() {
  return refuse(Code::kUnauthorized, tr("wrong name or password"), "wrong_credentials");
}

/// Checks tokens and passwords, and knows who is logged in.
class Sessions {
 public:
  explicit Sessions(Services services);

  Async<Caller> authenticate(std::string token);
  /// The session lasts for as long as that password does.
  Async<Caller> check_password(std::string name, std::string password);
  /// For one connection: no token is made. `secret` is the password, or a token of that player.
  Async<Caller> check_password_or_token(std::string name, std::string secret);
  /// Before a step that somebody at a player's open browser must not take. A guest has no password.
  Async<> confirm_password(Player player, std::string password);

  void rename(const Player& player);
  /// Keeps the sessions from ending because the server's time has stepped by so much.
  void follow_step(Millis step);
  /// Ends the player's sessions, but for those with one of these hashes.
  void end_all(PlayerId player, const std::vector<std::string>& kept);

 private:
  /// Keeps the login from expiring.
  void note_use(const std::shared_ptr<Session>& session) const;
  std::shared_ptr<Session> remember(Session session);
  void sweep();

  Services services_;
  /// By hash. It saves a query for each request, and the sweep drops those that nobody holds.
  std::unordered_map<std::string, std::shared_ptr<Session>> sessions_;
  Timer sweep_timer_;
};

}  // namespace parlor
