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

/// Checks tokens and passwords, and caches the sessions.
class Sessions {
 public:
  explicit Sessions(Services services);

  Async<Caller> authenticate(std::string token);
  /// The session lasts for as long as that password does.
  Async<Caller> check_password(std::string name, std::string password);
  /// Authenticates one connection without making a token. `secret` is the player's password or one
  /// of their tokens.
  Async<Caller> check_password_or_token(std::string name, std::string secret);
  /// Guards a step that somebody at a player's open browser must not take. A guest has no password,
  /// and always passes.
  Async<> confirm_password(Player player, std::string password);

  void rename(const Player& player);
  /// Shifts the expiries when the server's time has stepped, so that the step ends no session.
  void follow_step(Millis step);
  /// Ends the player's sessions, except those with one of these hashes.
  void end_all(PlayerId player, const std::vector<std::string>& kept);

 private:
  /// Records the use, which postpones the expiry.
  void note_use(const std::shared_ptr<Session>& session) const;
  std::shared_ptr<Session> remember(Session session);
  void sweep();

  Services services_;
  /// A cache by hash, which saves a query for each request. The sweep drops the sessions that
  /// nobody holds.
  std::unordered_map<std::string, std::shared_ptr<Session>> sessions_;
  Timer sweep_timer_;
};

}  // namespace parlor
