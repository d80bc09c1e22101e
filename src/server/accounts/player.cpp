#include "server/accounts/player.h"

#include "base/text.h"

namespace parlor::sql {

Player player_in(const Rows& rows, int first) {
  return {rows.integer(first), rows.text(first + 1), rows.flag(first + 2), rows.text(first + 3)};
}

PlayerId add_person(Connection& connection, const std::string& name, Millis now) {
  return connection.insert("INSERT INTO player (name, created_at) VALUES (?, ?) RETURNING id", name,
                           now);
}

Result<Player> make_account(Connection& connection, PlayerId guest, const Account& account) {
  if (connection.find("SELECT id FROM player WHERE account_name = ?", account.key)) {
    return refuse(Code::kNameTaken, "an account already has the name " + in_quotes(account.name));
  }
  if (!is_welcome(connection, guest)) return refuse(Code::kUnauthorized, "this login has ended");
  if (!connection.find("UPDATE player SET name = ?, account_name = ?, password_hash = ? "
                       "WHERE id = ? AND account_name IS NULL RETURNING id",
                       account.name, account.key, account.password_hash, guest)) {
    return refuse(Code::kNotNow, "this guest has become an account already");
  }
  connection.run("UPDATE seat SET name = ? WHERE player_id = ?", account.name, guest);
  return Player{.id = guest, .name = account.name, .has_account = true};
}

bool is_welcome(Connection& connection, PlayerId player) {
  return connection
      .find("SELECT id FROM player WHERE id = ? AND banned_at IS NULL AND deleted_at IS NULL",
            player)
      .has_value();
}

void add_token(Connection& connection, std::string_view purpose, PlayerId player,
               const Token& token) {
  connection.run("DELETE FROM token WHERE expires_at <= ?", token.issued_at);
  connection.run(
      "INSERT INTO token (hash, purpose, player_id, expires_at, label, issued_at, used_at) "
      "VALUES (?, ?, ?, ?, ?, ?, ?)",
      token.hash, purpose, player, token.expires_at, or_null(token.label), token.issued_at,
      purpose == kLoginPurpose ? token.issued_at : 0);
}

Result<Store::Login> find_token(Connection& connection, std::string_view purpose,
                                const std::string& hash, Millis now) {
  Rows rows = connection.query(
      "SELECT p.id, p.name, p.account_name IS NOT NULL, p.bot, t.expires_at, t.used_at, t.label "
      "FROM token t JOIN player p ON p.id = t.player_id "
      "WHERE t.hash = ? AND t.purpose = ? AND t.expires_at > ? "
      "AND p.banned_at IS NULL AND p.deleted_at IS NULL",
      hash, purpose, now);
  if (!rows.next()) return refuse(Code::kNotFound, "there is no such token");
  return Store::Login{player_in(rows, 0), rows.integer(4), rows.integer(5), rows.text(6),
                      purpose == kApiPurpose};
}

void add_nudge(Connection& connection, std::optional<PlayerId> player, std::optional<GameId> game) {
  // Far more than can come between two looks of a server.
  constexpr std::int64_t kNudgesKept = 1000;
  const auto id = connection.insert(
      "INSERT INTO nudge (player_id, game_id) VALUES (?, ?) RETURNING id", player, game);
  connection.run("DELETE FROM nudge WHERE id <= ?", id - kNudgesKept);
}

Player add_guest(Connection& connection, const std::string& name, const Token& login) {
  const PlayerId id = add_person(connection, name, login.issued_at);
  add_token(connection, kLoginPurpose, id, login);
  return {.id = id, .name = name};
}

Result<Player> add_account(Connection& connection, const Account& account,
                           std::optional<PlayerId> guest, const Token& login) {
  const PlayerId id = guest ? *guest : add_person(connection, account.name, login.issued_at);
  add_token(connection, kLoginPurpose, id, login);
  // Other servers know the guest by the old name.
  if (guest) add_nudge(connection, id);
  return make_account(connection, id, account);
}

Result<Store::Credentials> find_account(Connection& connection, const std::string& key) {
  Rows rows = connection.query(
      "SELECT id, name, TRUE, bot, password_hash, banned_at, ban_reason "
      "FROM player WHERE account_name = ?",
      key);
  if (!rows.next()) return refuse(Code::kNotFound, "there is no such account");
  return Store::Credentials{player_in(rows, 0), rows.text(4),
                            rows.nullable(5) ? std::optional(rows.text(6)) : std::nullopt};
}

std::vector<Player> enrol_bots(Connection& connection, std::vector<Player> bots, Millis now) {
  for (Player& bot : bots) {
    const auto known = connection.find("SELECT id FROM player WHERE bot = ?", bot.bot);
    bot.id = known ? *known
                   : connection.insert(
                         "INSERT INTO player (name, bot, created_at) VALUES (?, ?, ?) RETURNING id",
                         bot.name, bot.bot, now);
  }
  return bots;
}

Result<> add_login(Connection& connection, const Store::Credentials& checked, const Token& login) {
  if (!connection.find(
          "SELECT id FROM player WHERE id = ? AND password_hash = ? AND banned_at IS NULL",
          checked.player.id, checked.password_hash)) {
    return refuse(Code::kNotFound, "there is no such account");
  }
  add_token(connection, kLoginPurpose, checked.player.id, login);
  return {};
}

Result<Store::Login> find_login(Connection& connection, const std::string& hash, Millis now) {
  auto login = find_token(connection, kLoginPurpose, hash, now);
  if (!login) login = find_token(connection, kApiPurpose, hash, now);
  return login;
}

void add_link(Connection& connection, PlayerId player, const Token& link) {
  add_token(connection, kLinkPurpose, player, link);
}

Result<Player> redeem_link(Connection& connection, const std::string& hash, const Token& login) {
  const auto link = find_token(connection, kLinkPurpose, hash, login.issued_at);
  if (!link) return propagate(link);
  connection.run("DELETE FROM token WHERE hash = ?", hash);
  add_token(connection, kLoginPurpose, link->player.id, login);
  return link->player;
}

}  // namespace parlor::sql
