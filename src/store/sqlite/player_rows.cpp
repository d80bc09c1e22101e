#include "store/sqlite/player_rows.h"

#include "core/text.h"

namespace parlor::sqlite {
namespace {

constexpr std::string_view kLogin = "login";
constexpr std::string_view kLink = "link";

void add_token(Connection& connection, std::string_view purpose, PlayerId player,
               const Token& token) {
  connection.run("DELETE FROM token WHERE expires_at <= ?", token.issued_at);
  connection.run("INSERT INTO token (hash, purpose, player_id, expires_at) VALUES (?, ?, ?, ?)",
                 token.hash, purpose, player, token.expires_at);
}

Checked<Store::Login> find_token(Connection& connection, std::string_view purpose,
                                 const std::string& hash, Millis now) {
  Rows rows = connection.query(
      "SELECT p.id, p.name, p.account_name IS NOT NULL, p.bot, t.expires_at "
      "FROM token t JOIN player p ON p.id = t.player_id "
      "WHERE t.hash = ? AND t.purpose = ? AND t.expires_at > ?",
      hash, purpose, now);
  if (!rows.next()) return refuse(Code::kNotFound, "there is no such token");
  return Store::Login{player_in(rows, 0), rows.integer(4)};
}

}  // namespace

Player player_in(const Rows& rows, int first) {
  return {rows.integer(first), rows.text(first + 1), rows.flag(first + 2), rows.text(first + 3)};
}

Player add_guest(Connection& connection, const std::string& name, const Token& login) {
  const PlayerId id = connection.insert("INSERT INTO player (name, created_at) VALUES (?, ?)", name,
                                        login.issued_at);
  add_login(connection, id, login);
  return {.id = id, .name = name};
}

Checked<Player> add_account(Connection& connection, const Account& account,
                            std::optional<PlayerId> guest, const Token& login) {
  if (connection.find("SELECT id FROM player WHERE account_name = ?", account.key)) {
    return refuse(Code::kNameTaken, "an account already has the name " + in_quotes(account.name));
  }
  const PlayerId id = guest ? *guest : add_guest(connection, account.name, login).id;
  if (!connection.find("UPDATE player SET name = ?, account_name = ?, password_hash = ? "
                       "WHERE id = ? AND account_name IS NULL RETURNING id",
                       account.name, account.key, account.password_hash, id)) {
    return refuse(Code::kNotNow, "this guest has become an account already");
  }
  if (guest) {
    connection.run("UPDATE seat SET name = ? WHERE player_id = ?", account.name, id);
    add_login(connection, id, login);
  }
  return Player{.id = id, .name = account.name, .has_account = true};
}

Checked<Store::Credentials> find_account(Connection& connection, const std::string& key) {
  Rows rows = connection.query(
      "SELECT id, name, TRUE, bot, password_hash FROM player WHERE account_name = ?", key);
  if (!rows.next()) return refuse(Code::kNotFound, "there is no such account");
  return Store::Credentials{player_in(rows, 0), rows.text(4)};
}

std::vector<Player> enrol_bots(Connection& connection, std::vector<Player> bots, Millis now) {
  for (Player& bot : bots) {
    const auto known = connection.find("SELECT id FROM player WHERE bot = ?", bot.bot);
    bot.id = known
                 ? *known
                 : connection.insert("INSERT INTO player (name, bot, created_at) VALUES (?, ?, ?)",
                                     bot.name, bot.bot, now);
  }
  return bots;
}

void add_login(Connection& connection, PlayerId player, const Token& login) {
  add_token(connection, kLogin, player, login);
}

Checked<Store::Login> find_login(Connection& connection, const std::string& hash, Millis now) {
  return find_token(connection, kLogin, hash, now);
}

void remove_token(Connection& connection, const std::string& hash) {
  connection.run("DELETE FROM token WHERE hash = ?", hash);
}

void add_link(Connection& connection, PlayerId player, const Token& link) {
  add_token(connection, kLink, player, link);
}

Checked<Player> redeem_link(Connection& connection, const std::string& hash, const Token& login) {
  const auto link = find_token(connection, kLink, hash, login.issued_at);
  if (!link) return pass_on(link);
  remove_token(connection, hash);
  add_login(connection, link->player.id, login);
  return link->player;
}

}  // namespace parlor::sqlite
