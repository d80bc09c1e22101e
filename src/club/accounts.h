#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/accounts/admin_events.h"
#include "server/accounts/sessions.h"
#include "store/account_store.h"

namespace parlor {

struct ApiToken {
  TokenListing listing;
  /// The only copy.
  std::string secret;
};

/// What its owner knows a token by, given its hash.
std::string token_id(const std::string& hash);

Result<> require_account(const Player& player);

/// What players do to their own accounts. A login that is ended here has closed its streams by the
/// time of the reply.
class Accounts {
 public:
  Accounts(Services services, Players& players, Nudges& nudges)
      : services_(services), players_(&players), nudges_(&nudges) {}

  /// Ends the player's other logins. API tokens stay.
  void change_password(const Login& login, std::string password, std::string new_password,
                       Reply<> reply);
  /// The player's games stay, without the name; open seats are left or resigned.
  void erase(const Player& player, std::string password, Reply<> reply);

  void list(PlayerId player, TokenKind kind, Reply<std::vector<TokenListing>> reply) const;
  void make_api_token(PlayerId player, std::string_view name, Reply<ApiToken> reply) const;
  void end_token(PlayerId player, TokenKind kind, std::string id, Reply<> reply);
  void log_out(const Login& login, Reply<> reply);
  void end_other_logins(const Login& login, Reply<> reply);

 private:
  [[nodiscard]] AccountStore& store() const { return services_.store->accounts(); }

  Services services_;
  Players* players_;
  Nudges* nudges_;
};

}  // namespace parlor
