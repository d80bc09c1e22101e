#include "server/accounts/tokens.h"

#include "base/crypto.h"
#include "server/accounts/admin_events.h"

namespace parlor {
namespace {

constexpr std::size_t kTokenLength = 43;

}  // namespace

// A token is long and random, so a fast hash protects it as well as a slow one would.
NewToken::NewToken(Millis now, Millis lifetime, std::string name)
    : secret(random_token(kTokenLength)),
      hash(sha256_hex(secret)),
      issued_at(now),
      expires_at(now + lifetime),
      label(std::move(name)) {}

void add_token(Connection& db, std::string_view purpose, PlayerId player, const NewToken& token) {
  db.run("DELETE FROM token WHERE expires_at <= ?", token.issued_at);
  db.run(
      "INSERT INTO token (hash, purpose, player_id, expires_at, label, issued_at, used_at) "
      "VALUES (?, ?, ?, ?, ?, ?, ?)",
      token.hash, purpose, player, token.expires_at, sql::or_null(token.label), token.issued_at,
      purpose == kLoginPurpose ? token.issued_at : 0);
}

std::optional<StoredToken> find_token(Connection& db, std::string_view purpose,
                                      const std::string& hash, Millis now) {
  Rows rows = db.query(
      "SELECT p.id, p.name, p.account_name IS NOT NULL, p.bot, t.expires_at, t.used_at, t.label "
      "FROM token t JOIN player p ON p.id = t.player_id "
      "WHERE t.hash = ? AND t.purpose = ? AND t.expires_at > ? "
      "AND p.banned_at IS NULL AND p.deleted_at IS NULL",
      hash, purpose, now);
  if (!rows.next()) return std::nullopt;
  return StoredToken{player_in(rows, 0), rows.integer(4), rows.integer(5), rows.text(6),
                     purpose == kApiPurpose};
}

std::vector<TokenListing> list_tokens(Connection& db, PlayerId player, std::string_view purpose,
                                      Millis now) {
  Rows rows = db.query(
      "SELECT substr(hash, 1, ?), label, issued_at, used_at FROM token "
      "WHERE player_id = ? AND purpose = ? AND expires_at > ? ORDER BY issued_at DESC",
      kTokenIdLength, player, purpose, now);
  std::vector<TokenListing> tokens;
  while (rows.next())
    tokens.push_back({rows.text(0), rows.text(1), rows.integer(2), rows.integer(3)});
  return tokens;
}

void note_token_use(Connection& db, const std::string& hash, Millis now) {
  db.run("UPDATE token SET used_at = ? WHERE hash = ?", now, hash);
  db.run("UPDATE token SET expires_at = ?1 WHERE hash = ?2 AND purpose = ?3 AND expires_at < ?1",
         now + kLoginLifetime, hash, kLoginPurpose);
}

Result<> revoke_token(Connection& db, PlayerId player, std::string_view purpose,
                      const std::string& id) {
  if (!db.find("DELETE FROM token WHERE player_id = ? AND purpose = ? "
               "AND substr(hash, 1, ?) = ? RETURNING player_id",
               player, purpose, kTokenIdLength, id)) {
    return refuse(Code::kNotFound, tr("you have no such token or login; it may have ended"));
  }
  add_admin_event(db, player);
  return {};
}

void revoke_other_logins(Connection& db, PlayerId player, const std::string& kept_hash) {
  db.run("DELETE FROM token WHERE player_id = ? AND hash <> ? AND purpose IN (?, ?)", player,
         kept_hash, kLoginPurpose, kLinkPurpose);
  add_admin_event(db, player);
}

}  // namespace parlor
