#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/accounts/session.h"

namespace parlor {

/// A token's public id is this many characters of its hash.
inline constexpr std::size_t kTokenIdLength = 12;

/// The values of `token.purpose`. For a link in an e-mail, the purpose is the kind of its `Email`.
inline constexpr std::string_view kLoginPurpose = "login";
inline constexpr std::string_view kLinkPurpose = "link";
inline constexpr std::string_view kApiPurpose = "api";

/// A secret that authenticates a player. Only its hash is stored.
struct NewToken {
  NewToken(Millis now, Millis lifetime, std::string name = {});
  std::string secret;
  std::string hash;
  Millis issued_at;
  Millis expires_at;
  /// The device or the name under which its owner sees it.
  std::string label;
};

struct StoredToken {
  Player player;
  Millis expires_at = 0;
  Millis used_at = 0;
  std::string label;
  bool is_api_token = false;
};

struct TokenListing {
  std::string id;
  std::string label;
  Millis issued_at = 0;
  /// 0 if it has never been used.
  Millis used_at = 0;
};

inline Refused spent_link() {
  return refuse(Code::kUnauthorized, tr("this link has been used already, or has expired"),
                "spent_link");
}

void add_token(Connection& db, std::string_view purpose, PlayerId player, const NewToken& token);
std::optional<StoredToken> find_token(Connection& db, std::string_view purpose,
                                      const std::string& hash, Millis now);
/// Returns the newest first.
std::vector<TokenListing> list_tokens(Connection& db, PlayerId player, std::string_view purpose,
                                      Millis now);
/// Extends a session to `kLoginLifetime` from `now`.
void note_token_use(Connection& db, const std::string& hash, Millis now);

// These two add an admin event, so that every server ends the sessions.

Result<> revoke_token(Connection& db, PlayerId player, std::string_view purpose,
                      const std::string& id);
/// Revokes sign-in links too.
void revoke_other_logins(Connection& db, PlayerId player, const std::string& kept_hash);

}  // namespace parlor
