#include "server/mail/queries.h"

#include <algorithm>

#include "server/accounts/queries.h"
#include "server/tables/sql/games.h"
#include "server/accounts/player.h"

namespace parlor::sql {
namespace {

/// How long the operator can see what became of a letter.
constexpr Millis kOutboxMemory = 30 * kDay;

void queue_letter(Connection& db, const Letter& letter) {
  db.run("DELETE FROM outbox WHERE created_at < ?", letter.created_at - kOutboxMemory);
  db.run(
      "INSERT INTO outbox (player_id, kind, recipient, subject, body, stop_url, message_id, "
      "created_at, next_try_at, expires_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8, ?9)",
      letter.to.player.id, letter.kind, letter.to.address, letter.subject, letter.body,
      or_null(letter.stop_url), letter.message_id, letter.created_at, letter.expires_at);
}

void withdraw_letters(Connection& db, PlayerId player, std::string_view kind) {
  db.run("DELETE FROM outbox WHERE player_id = ? AND kind = ? AND status = 'waiting'", player,
         kind);
  // The operator still sees those that failed, but can no longer have them tried again.
  db.run(
      "UPDATE outbox SET subject = '', body = NULL, stop_url = NULL "
      "WHERE player_id = ? AND kind = ?",
      player, kind);
}

void withdraw_links(Connection& db, PlayerId player, std::string_view kind) {
  db.run("DELETE FROM token WHERE player_id = ? AND purpose = ?", player, kind);
  withdraw_letters(db, player, kind);
}

/// Nothing more goes to the player's address, and nothing that went there still works.
void close_mailbox(Connection& db, PlayerId player) {
  withdraw_links(db, player, Letter::kConfirm);
  withdraw_links(db, player, Letter::kReset);
  withdraw_letters(db, player, Letter::kNotice);
  db.run("DELETE FROM mailbox WHERE player_id = ?", player);
}

bool spend_quota(Connection& db, const Quota& quota, Millis now) {
  db.run("DELETE FROM mail_quota WHERE expires_at <= ?", now);
  db.run("INSERT INTO mail_quota (key, expires_at) VALUES (?, ?)", quota.key, now + quota.within);
  return db.find("SELECT count(*) FROM mail_quota WHERE key = ?", quota.key) <= quota.most;
}

Result<> set_notices(Connection& db, std::optional<PlayerId> player, bool wanted) {
  if (!player || !db.find("UPDATE mailbox SET notices = ? WHERE player_id = ? RETURNING player_id",
                          wanted, player)) {
    return refuse(Code::kNotFound, "there is no such address");
  }
  if (!wanted) withdraw_letters(db, *player, Letter::kNotice);
  return {};
}

std::vector<Player> others_at(Connection& db, GameId game, PlayerId player) {
  Rows rows = db.query(
      "SELECT p.id, p.name, p.account_name IS NOT NULL, p.bot "
      "FROM seat s JOIN player p ON p.id = s.player_id WHERE s.game_id = ? AND p.id <> ? "
      "ORDER BY s.seat",
      game, player);
  std::vector<Player> others;
  while (rows.next()) others.push_back(player_in(rows, 0));
  return others;
}

std::vector<Backlog> read_backlogs(Connection& db, Millis noticed_by) {
  // CROSS JOIN makes SQLite begin with the open games, and not with every seat ever held.
  Rows rows = db.query(
      "SELECT p.id, p.name, TRUE, p.bot, m.address, m.stop_code, m.noticed_at, g.id, g.public_id, "
      "g.kind, g.clock_bank, g.clock_increment, g.clock_per_move, s.player_id IS NULL, "
      "coalesce(s.asked_at, g.created_at), s.deadline, n.game_id IS NOT NULL, n.reminded "
      "FROM game g CROSS JOIN seat s "
      "JOIN mailbox m ON m.player_id = coalesce(s.player_id, s.invited_id) "
      "JOIN player p ON p.id = m.player_id "
      "LEFT JOIN noticed_turn n ON n.player_id = p.id AND n.game_id = g.id "
      "AND n.asked_at = coalesce(s.asked_at, g.created_at) "
      "WHERE g.end_time IS NULL AND s.game_id = g.id "
      "AND (s.invited_id <> g.host_id OR (s.to_move AND NOT s.resigned)) "
      "AND m.notices AND m.noticed_at <= ? AND p.banned_at IS NULL "
      "ORDER BY p.id, s.deadline NULLS LAST, g.id",
      noticed_by);
  std::vector<Backlog> backlogs;
  while (rows.next()) {
    if (backlogs.empty() || backlogs.back().to.player.id != rows.integer(0))
      backlogs.push_back({{player_in(rows, 0), rows.text(4)}, rows.text(5), rows.integer(6)});
    backlogs.back().turns.push_back({.game = rows.integer(7),
                                     .public_id = rows.text(8),
                                     .kind = rows.text(9),
                                     .clock = clock_in(rows, 10),
                                     .is_challenge = rows.flag(13),
                                     .others = others_at(db, rows.integer(7), rows.integer(0)),
                                     .asked_at = rows.integer(14),
                                     .deadline = rows.nullable(15),
                                     .noticed = rows.flag(16),
                                     .reminded = rows.flag(17)});
  }
  return backlogs;
}

Posting read_posting(Connection& db, std::int64_t id) {
  constexpr std::array kKinds = {Letter::kConfirm, Letter::kReset, Letter::kNotice};
  Rows row = db.query(
      "SELECT p.id, p.name, TRUE, p.bot, o.recipient, o.kind, o.subject, o.body, o.stop_url, "
      "o.message_id, o.created_at, o.expires_at, o.status, o.attempts, o.next_try_at, o.error, "
      "o.handed_over FROM outbox o JOIN player p ON p.id = o.player_id WHERE o.id = ?",
      id);
  row.next();
  const auto* const status = std::ranges::find(kMailStatusNames, row.text(12));
  return {.id = id,
          .letter = {.kind = kKinds.at(std::ranges::find(kKinds, row.text(5)) - kKinds.begin()),
                     .to = {player_in(row, 0), row.text(4)},
                     .subject = row.text(6),
                     .body = row.text(7),
                     .stop_url = row.text(8),
                     .message_id = row.text(9),
                     .created_at = row.integer(10),
                     .expires_at = row.integer(11)},
          .status = static_cast<MailStatus>(status - kMailStatusNames.begin()),
          .attempts = static_cast<int>(row.integer(13)),
          .next_try_at = row.integer(14),
          .error = row.text(15),
          .was_handed_over = row.flag(16)};
}

std::optional<std::int64_t> due_letter(Connection& db, Millis now) {
  return db.find(
      "SELECT id FROM outbox WHERE status = 'waiting' AND next_try_at <= ? "
      "ORDER BY next_try_at, id LIMIT 1",
      now);
}

class MailRows final : public MailStore {
 public:
  MailRows(Worker& writer, Worker& reader) : writer_(&writer), reader_(&reader) {}

  void mailbox_of(PlayerId player, Millis now, Reply<Mailbox> reply) override {
    reader_->submit(std::move(reply), [=](Connection& db) {
      Rows row = db.query(
          "SELECT m.address, t.label, m.notices, (SELECT status FROM outbox "
          "WHERE player_id = p.id AND kind = ?1 ORDER BY id DESC LIMIT 1) = 'failed' "
          "FROM player p LEFT JOIN mailbox m ON m.player_id = p.id "
          "LEFT JOIN token t ON t.player_id = p.id AND t.purpose = ?1 AND t.expires_at > ?2 "
          "WHERE p.id = ?3",
          Letter::kConfirm, now, player);
      if (!row.next()) return Mailbox();
      Mailbox mailbox{.address = row.text(0), .wants_notices = row.flag(2)};
      (row.flag(3) ? mailbox.undeliverable : mailbox.unconfirmed) = row.text(1);
      return mailbox;
    });
  }

  void find_addressees(std::string key, std::string address,
                       Reply<std::vector<Addressee>> reply) override {
    reader_->submit(std::move(reply), [=](Connection& db) {
      Rows rows = db.query(
          "SELECT p.id, p.name, TRUE, p.bot, m.address "
          "FROM player p JOIN mailbox m ON m.player_id = p.id WHERE p.banned_at IS NULL "
          "AND p.id IN (SELECT id FROM player WHERE account_name = ? "
          "UNION SELECT player_id FROM mailbox WHERE lower(address) = lower(?)) ORDER BY p.id",
          key, address);
      std::vector<Addressee> found;
      while (rows.next()) found.push_back({player_in(rows, 0), rows.text(4)});
      return found;
    });
  }

  void send_link(Letter letter, Token link, std::vector<Quota> quotas, Reply<> reply) override {
    link.label = letter.to.address;
    writer_->submit(std::move(reply), [=](Connection& db) -> Result<> {
      const PlayerId player = letter.to.player.id;
      if (!is_welcome(db, player)) return refuse(Code::kNotFound, "there is no such account");
      for (const Quota& quota : quotas) {
        if (!spend_quota(db, quota, letter.created_at))
          return refuse(Code::kRateLimited, "too much mail has been asked for: try again later");
      }
      if (letter.kind == Letter::kConfirm) withdraw_links(db, player, letter.kind);
      add_token(db, letter.kind, player, link);
      queue_letter(db, letter);
      return {};
    });
  }

  void confirm_address(std::string hash, std::string stop_code, Millis now,
                       Reply<std::string> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      return find_token(db, Letter::kConfirm, hash, now).map([&](const Store::Login& link) {
        const PlayerId player = link.player.id;
        const auto noticed_at =
            db.find("SELECT noticed_at FROM mailbox WHERE player_id = ?", player);
        close_mailbox(db, player);
        db.run(
            "INSERT INTO mailbox (player_id, address, stop_code, noticed_at) VALUES (?, ?, ?, ?)",
            player, link.label, stop_code, noticed_at.value_or(0));
        return link.label;
      });
    });
  }

  void forget_address(PlayerId player, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      close_mailbox(db, player);
      db.run("DELETE FROM outbox WHERE player_id = ?", player);
      db.purge_after_commit();
    });
  }

  void redeem_reset(std::string hash, std::string password_hash, Token login,
                    Reply<Player> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) -> Result<Player> {
      const auto link = find_token(db, Letter::kReset, hash, login.issued_at);
      if (!link) return propagate(link);
      return replace_password(db, link->player.id, password_hash).map([&] {
        add_token(db, kLoginPurpose, link->player.id, login);
        return link->player;
      });
    });
  }

  void want_notices(PlayerId player, bool wanted, Reply<> reply) override {
    writer_->call(std::move(reply), set_notices, player, wanted);
  }

  void stop_notices(std::string stop_code, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      return set_notices(
          db, db.find("SELECT player_id FROM mailbox WHERE stop_code = ?", stop_code), false);
    });
  }

  void backlogs(Millis noticed_by, Reply<std::vector<Backlog>> reply) override {
    reader_->call(std::move(reply), read_backlogs, noticed_by);
  }

  void send_notice(Letter letter, Backlog listed, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) -> Result<> {
      const PlayerId player = letter.to.player.id;
      if (!is_welcome(db, player) ||
          !db.find("UPDATE mailbox SET noticed_at = ? "
                   "WHERE stop_code = ? AND noticed_at = ? AND notices RETURNING player_id",
                   letter.created_at, listed.stop_code, listed.noticed_at)) {
        return refuse(Code::kConflict, "the mailbox has changed");
      }
      db.run("DELETE FROM noticed_turn WHERE player_id = ?", player);
      for (const WaitingTurn& turn : listed.turns) {
        db.run(
            "INSERT INTO noticed_turn (player_id, game_id, asked_at, reminded) VALUES (?, ?, ?, ?)",
            player, turn.game, turn.asked_at, turn.reminded);
      }
      withdraw_letters(db, player, Letter::kNotice);
      queue_letter(db, letter);
      return {};
    });
  }

  void claim(Millis now, Millis until, Reply<std::optional<Posting>> reply) override {
    const auto take = [=](Connection& db) -> std::optional<Posting> {
      const auto id = due_letter(db, now);
      if (!id) return std::nullopt;
      db.run("UPDATE outbox SET attempts = attempts + 1, next_try_at = ? WHERE id = ?", until, id);
      return read_posting(db, *id);
    };
    // Mostly nothing is due, and a read finds that out without holding up a move.
    reader_->submit<bool>(
        [writer = writer_, take, reply = std::move(reply)](const Result<bool>& any) {
          if (any.value_or(false)) return writer->submit(reply, take);
          reply(any.map([](bool) { return std::optional<Posting>(); }));
        },
        [now](Connection& db) { return due_letter(db, now).has_value(); });
  }

  void extend_claim(Posting claimed, Millis until, bool hands_over, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) -> Result<> {
      if (db.find("UPDATE outbox SET next_try_at = ?, handed_over = handed_over OR ? "
                  "WHERE id = ? AND attempts = ? AND status = 'waiting' RETURNING id",
                  until, hands_over, claimed.id, claimed.attempts))
        return {};
      return refuse(Code::kNotFound, "it has been withdrawn, or another server is sending it");
    });
  }

  void settle(Posting posting, Reply<> reply) override {
    writer_->submit(std::move(reply), [=](Connection& db) {
      db.run(
          "UPDATE outbox SET status = ?, next_try_at = ?, error = ?, handed_over = FALSE "
          "WHERE id = ? AND attempts = ?",
          name_of(posting.status), posting.next_try_at, or_null(posting.error), posting.id,
          posting.attempts);
      db.run(
          "UPDATE outbox SET subject = '', body = NULL, stop_url = NULL "
          "WHERE id = ? AND status = 'sent'",
          posting.id);
    });
  }

  void outbox(Reply<std::vector<Posting>> reply) override {
    reader_->submit(std::move(reply), [](Connection& db) {
      Rows ids = db.query("SELECT id FROM outbox ORDER BY id");
      std::vector<Posting> postings;
      while (ids.next()) {
        Letter& letter = postings.emplace_back(read_posting(db, ids.integer(0))).letter;
        letter.body.clear();
        letter.stop_url.clear();
      }
      return postings;
    });
  }

  void retry_failures(Millis now, Reply<int> reply) override {
    writer_->submit(std::move(reply), [now](Connection& db) {
      Rows rows = db.query(
          "UPDATE outbox SET status = 'waiting', next_try_at = ?1 "
          "WHERE error IS NOT NULL AND body IS NOT NULL AND expires_at > ?1 AND NOT handed_over "
          "RETURNING id",
          now);
      int count = 0;
      while (rows.next()) ++count;
      return count;
    });
  }

 private:
  Worker* writer_;
  Worker* reader_;
};

}  // namespace

std::unique_ptr<MailStore> make_mail_store(Worker& writer, Worker& reader) {
  return std::make_unique<MailRows>(writer, reader);
}

void withdraw_notices_about(Connection& connection, PlayerId player) {
  Rows rows = connection.query(
      "SELECT o.player_id FROM outbox o JOIN player p ON p.id = ?1 "
      "WHERE o.kind = ?2 AND replace(o.body, p.name, '') <> o.body",
      player, Letter::kNotice);
  std::vector<PlayerId> readers;
  while (rows.next()) readers.push_back(rows.integer(0));
  for (const PlayerId reader : readers) {
    withdraw_letters(connection, reader, Letter::kNotice);
    connection.run("DELETE FROM noticed_turn WHERE player_id = ?", reader);
    connection.run("UPDATE mailbox SET noticed_at = 0 WHERE player_id = ?", reader);
  }
}

}  // namespace parlor::sql
