#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "club/services.h"

namespace parlor {

inline constexpr Millis kLoginLifetime = 365LL * 24 * 60 * 60 * 1000;
inline constexpr Millis kLinkLifetime = 15LL * 60 * 1000;

/// A token in use. Whoever holds one for long, such as a stream, asks `valid_at` again.
struct Login {
  Player player;
  std::string hash;
  Millis expires_at = 0;

  [[nodiscard]] bool valid_at(Millis now) const { return now < expires_at; }
};

/// Who asks; null for somebody without a token.
using Caller = std::shared_ptr<const Login>;

struct Welcome {
  Player player;
  /// The only copy: the store has its hash.
  std::string token;
};

/// A name as it is kept: trimmed, composed, and one line of 1 to 40 visible characters.
Checked<std::string> clean_name(std::string_view name);

/// Guests, accounts and their tokens.
class Players {
 public:
  Players(Services services, std::function<void(const Player&)> on_renamed);

  void add_guest(std::string_view name, Reply<Welcome> reply);
  /// A caller who is a guest becomes the account, and keeps their games.
  void add_account(std::string_view name, std::string password, const Caller& caller,
                   Reply<Welcome> reply);
  void log_in(std::string_view name, std::string password, Reply<Welcome> reply);
  /// For one connection: no token is made. `secret` is the password, or a token of that player.
  void identify(const std::string& name, const std::string& secret, Reply<Caller> reply);
  void log_out(const Login& login, Reply<> reply);

  /// A code that signs the same player in on another device, once.
  void make_link(PlayerId player, Reply<std::string> reply);
  void redeem_link(std::string_view code, Reply<Welcome> reply);

  void authenticate(std::string_view token, Reply<Caller> reply);

 private:
  struct Fresh {
    std::string secret;
    Token token;
  };
  [[nodiscard]] Fresh fresh_token(Millis lifetime) const;
  void check_password(std::string_view name, std::string password, Reply<Player> reply);
  void sweep();

  Services services_;
  std::function<void(const Player&)> on_renamed_;
  /// By hash. Saves a query for each request; the sweep drops those that nobody holds.
  std::unordered_map<std::string, std::shared_ptr<Login>> logins_;
  Timer sweep_timer_;
};

}  // namespace parlor
