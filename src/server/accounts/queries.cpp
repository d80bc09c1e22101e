#include "server/accounts/queries.h"

#include <fmt/format.h>

#include "server/mail/queries.h"
#include "server/accounts/player.h"

namespace parlor::sql {
namespace {

std::string_view purpose_of(TokenKind kind) {
  return kind == TokenKind::kApi ? kApiPurpose : kLoginPurpose;
}

/// Mail whose link has ended would only mislead.
void drop_unsent_links(Connection& db, PlayerId player) {
  db.run("DELETE FROM outbox WHERE player_id = ? AND status <> 'sent' AND kind <> 'notice'",
         player);
}

void end_every_token(Connection& db, PlayerId player) {
  db.run("DELETE FROM token WHERE player_id = ?", player);
  drop_unsent_links(db, player);
  add_nudge(db, player);
}

std::vector<std::string> open_games_of(Connection& db, PlayerId player) {
  return first_column(db.query(
      "SELECT g.public_id FROM seat s JOIN game g ON g.id = s.game_id "
      "WHERE (s.player_id = ?1 OR s.invited_id = ?1) AND g.end_time IS NULL AND NOT s.resigned "
      "ORDER BY g.id",
      player));
}

/// A deleted player's running games are among them.
std::vector<std::string> tables_to_give_up(Connection& db, PlayerId player) {
  return first_column(db.query(
      "SELECT g.public_id FROM player p JOIN game g ON g.id IN "
      "(SELECT game_id FROM seat WHERE (player_id = ?1 OR invited_id = ?1) AND NOT resigned "
      "UNION SELECT id FROM game WHERE status = 'waiting' AND host_id = ?1) "
      "WHERE p.id = ?1 AND g.end_time IS NULL "
      "AND (p.deleted_at IS NOT NULL OR p.banned_at IS NOT NULL AND g.status = 'waiting') "
      "UNION SELECT g.public_id FROM game g WHERE g.host_id = ?1 AND g.end_time IS NULL "
      "AND NOT EXISTS (SELECT 1 FROM seat s JOIN player p ON p.id = s.player_id "
      "WHERE s.game_id = g.id AND p.bot IS NULL AND (g.rated OR NOT s.resigned))",
      player));
}

std::vector<std::string> secrets_of(Connection& db, PlayerId player) {
  return first_column(
      db.query("SELECT hash FROM token WHERE player_id = ?1 UNION ALL "
               "SELECT password_hash FROM player "
               "WHERE id = ?1 AND password_hash IS NOT NULL AND banned_at IS NULL",
               player));
}

class AccountRows final : public AccountStore {
 public:
  AccountRows(Worker& writer, Worker& reader, std::string installation_id)
      : writer_(&writer), reader_(&reader), installation_id_(std::move(installation_id)) {}

  [[nodiscard]] const std::string& installation_id() const override { return installation_id_; }

  void enrol(Account account, Millis now, Reply<Player> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      return make_account(db, add_person(db, account.name, now), account);
    });
  }

  void everybody(Reply<std::vector<PlayerListing>> reply) override {
    reader_->submit(std::move(reply), [](Connection& db) {
      Rows rows = db.query(
          "SELECT p.id, p.name, p.account_name IS NOT NULL, p.bot, m.address, p.created_at, "
          "p.banned_at IS NOT NULL FROM player p LEFT JOIN mailbox m ON m.player_id = p.id "
          "WHERE p.bot IS NULL AND p.deleted_at IS NULL ORDER BY p.id");
      std::vector<PlayerListing> people;
      while (rows.next()) {
        people.push_back({player_in(rows, 0), rows.text(4), rows.integer(5), rows.flag(6),
                          open_games_of(db, rows.integer(0))});
      }
      return people;
    });
  }

  void change_password(PlayerId player, std::string password_hash, std::string by,
                       Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) -> Result<> {
      if (!db.find("UPDATE player SET password_hash = ? "
                   "WHERE id = (SELECT player_id FROM token WHERE hash = ?) RETURNING id",
                   password_hash, by)) {
        return refuse(Code::kUnauthorized, "this login has ended");
      }
      db.run("DELETE FROM token WHERE player_id = ? AND hash <> ? AND purpose <> ?", player, by,
             kApiPurpose);
      drop_unsent_links(db, player);
      add_nudge(db, player);
      return {};
    });
  }

  void reset_password(PlayerId player, std::string password_hash, Reply<> reply) override {
    writer_->call(std::move(reply), replace_password, player, password_hash);
  }

  void ban(PlayerId player, std::string reason, Millis now, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      db.run("UPDATE player SET banned_at = coalesce(banned_at, ?), ban_reason = ? WHERE id = ?",
             now, or_null(reason), player);
      db.run("DELETE FROM outbox WHERE player_id = ? AND status <> 'sent'", player);
      end_every_token(db, player);
    });
  }

  void unban(PlayerId player, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      db.run("UPDATE player SET banned_at = NULL, ban_reason = NULL WHERE id = ?", player);
    });
  }

  void erase(PlayerId player, Millis now, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      withdraw_notices_about(db, player);
      db.run(
          "UPDATE player SET name = ?, account_name = NULL, password_hash = NULL, deleted_at = ? "
          "WHERE id = ?",
          kFormerPlayer, now, player);
      db.run("UPDATE seat SET name = ? WHERE player_id = ?", kFormerPlayer, player);
      db.run("DELETE FROM collection WHERE player_id = ?", player);
      db.run("DELETE FROM mailbox WHERE player_id = ?", player);
      db.run("DELETE FROM noticed_turn WHERE player_id = ?", player);
      db.run("DELETE FROM outbox WHERE player_id = ?", player);
      end_every_token(db, player);
      db.purge_after_commit();
    });
  }

  void tokens_of(PlayerId player, TokenKind kind, Millis now,
                 Reply<std::vector<TokenListing>> reply) override {
    reader_->submit(std::move(reply), [=](Connection& db) {
      Rows rows = db.query(
          "SELECT substr(hash, 1, ?), label, issued_at, used_at FROM token "
          "WHERE player_id = ? AND purpose = ? AND expires_at > ? ORDER BY issued_at DESC",
          kTokenIdLength, player, purpose_of(kind), now);
      std::vector<TokenListing> tokens;
      while (rows.next())
        tokens.push_back({rows.text(0), rows.text(1), rows.integer(2), rows.integer(3)});
      return tokens;
    });
  }

  void add_api_token(PlayerId player, Token token, int most, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) -> Result<> {
      if (db.find("SELECT count(*) FROM token WHERE player_id = ? AND purpose = ?", player,
                  kApiPurpose) >= most) {
        return refuse(Code::kNotNow, fmt::format("you have {} tokens: revoke one first", most));
      }
      add_token(db, kApiPurpose, player, token);
      return {};
    });
  }

  void note_use(std::string hash, Millis now, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      db.run("UPDATE token SET used_at = ? WHERE hash = ?", now, hash);
      db.run(
          "UPDATE token SET expires_at = ?1 WHERE hash = ?2 AND purpose = ?3 AND expires_at < ?1",
          now + kLoginLifetime, hash, kLoginPurpose);
    });
  }

  void end_token(PlayerId player, TokenKind kind, std::string id, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) -> Result<> {
      if (!db.find("DELETE FROM token WHERE player_id = ? AND purpose = ? "
                   "AND substr(hash, 1, ?) = ? RETURNING player_id",
                   player, purpose_of(kind), kTokenIdLength, id)) {
        return refuse(Code::kNotFound, "you have no such token or login; it may have ended");
      }
      add_nudge(db, player);
      return {};
    });
  }

  void end_other_logins(PlayerId player, std::string kept_hash, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      db.run("DELETE FROM token WHERE player_id = ? AND hash <> ? AND purpose IN (?, ?)", player,
             kept_hash, kLoginPurpose, kLinkPurpose);
      add_nudge(db, player);
    });
  }

  void nudge_game(GameId game, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) { add_nudge(db, std::nullopt, game); });
  }

  void nudges_after(std::int64_t id, Reply<std::vector<Nudge>> reply) override {
    reader_->submit(std::move(reply), [=](Connection& db) {
      Rows rows = db.query(
          "SELECT n.id, g.public_id, p.id, p.name, p.account_name IS NOT NULL, p.bot, "
          "p.deleted_at IS NOT NULL, p.banned_at IS NOT NULL "
          "FROM nudge n LEFT JOIN game g ON g.id = n.game_id "
          "LEFT JOIN player p ON p.id = n.player_id WHERE n.id > ? ORDER BY n.id",
          id);
      std::vector<Nudge> nudges;
      while (rows.next()) {
        nudges.push_back({rows.integer(0), rows.text(1), player_in(rows, 2),
                          secrets_of(db, rows.integer(2)), rows.flag(6), rows.flag(7)});
        if (rows.flag(6) || rows.flag(7))
          nudges.back().open_games = tables_to_give_up(db, rows.integer(2));
      }
      return nudges;
    });
  }

 private:
  Worker* writer_;
  Worker* reader_;
  std::string installation_id_;
};

}  // namespace

std::unique_ptr<AccountStore> make_account_store(Worker& writer, Worker& reader,
                                                 std::string installation_id) {
  return std::make_unique<AccountRows>(writer, reader, std::move(installation_id));
}

std::string installation_id(Connection& connection) {
  Rows row = connection.query("SELECT public_id FROM installation");
  if (!row.next()) throw Error("the table installation has lost its row");
  return row.text(0);
}

Result<> replace_password(Connection& connection, PlayerId player,
                          const std::string& password_hash) {
  if (!connection.find("UPDATE player SET password_hash = ? "
                       "WHERE id = ? AND account_name IS NOT NULL RETURNING id",
                       password_hash, player)) {
    return refuse(Code::kNotFound, "there is no such account");
  }
  end_every_token(connection, player);
  return {};
}

}  // namespace parlor::sql
