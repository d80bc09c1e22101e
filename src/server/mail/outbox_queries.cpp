#include "server/mail/outbox_queries.h"

#include <algorithm>

namespace parlor {
namespace {

/// How long the operator can see what became of an e-mail.
constexpr Millis kOutboxMemory = 30 * kDay;

OutboxItem read_outbox_item(Connection& db, std::int64_t id) {
  constexpr std::array kKinds = {Email::kConfirm, Email::kReset, Email::kNotice};
  Rows row = db.query(
      "SELECT p.id, p.name, TRUE, p.bot, o.recipient, o.kind, o.subject, o.body, o.stop_url, "
      "o.message_id, o.created_at, o.expires_at, o.status, o.attempts, o.next_try_at, o.error, "
      "o.handed_over FROM outbox o JOIN player p ON p.id = o.player_id WHERE o.id = ?",
      id);
  row.next();
  const auto* const status = std::ranges::find(kMailStatusNames, row.text(12));
  return {.id = id,
          .email = {.kind = kKinds.at(std::ranges::find(kKinds, row.text(5)) - kKinds.begin()),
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

}  // namespace

void queue_email(Connection& db, const Email& email) {
  db.run("DELETE FROM outbox WHERE created_at < ?", email.created_at - kOutboxMemory);
  db.run(
      "INSERT INTO outbox (player_id, kind, recipient, subject, body, stop_url, message_id, "
      "created_at, next_try_at, expires_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8, ?9)",
      email.to.player.id, email.kind, email.to.address, email.subject, email.body,
      sql::or_null(email.stop_url), email.message_id, email.created_at, email.expires_at);
}

void withdraw_emails(Connection& db, PlayerId player, std::string_view kind) {
  db.run("DELETE FROM outbox WHERE player_id = ? AND kind = ? AND status = 'waiting'", player,
         kind);
  // The operator still sees the failed ones, but can no longer retry them.
  db.run(
      "UPDATE outbox SET subject = '', body = NULL, stop_url = NULL "
      "WHERE player_id = ? AND kind = ?",
      player, kind);
}

std::optional<std::int64_t> due_email(Connection& db, Millis now) {
  return db.find(
      "SELECT id FROM outbox WHERE status = 'waiting' AND next_try_at <= ? "
      "ORDER BY next_try_at, id LIMIT 1",
      now);
}

std::optional<OutboxItem> claim_email(Connection& db, Millis now, Millis until) {
  const auto id = due_email(db, now);
  if (!id) return std::nullopt;
  db.run("UPDATE outbox SET attempts = attempts + 1, next_try_at = ? WHERE id = ?", until, id);
  return read_outbox_item(db, *id);
}

Result<> extend_claim(Connection& db, const OutboxItem& claimed, Millis until, bool hands_over) {
  if (db.find("UPDATE outbox SET next_try_at = ?, handed_over = handed_over OR ? "
              "WHERE id = ? AND attempts = ? AND status = 'waiting' RETURNING id",
              until, hands_over, claimed.id, claimed.attempts))
    return {};
  return refuse(Code::kNotFound, plain("it has been withdrawn, or another server is sending it"));
}

void store_attempt(Connection& db, const OutboxItem& item) {
  db.run(
      "UPDATE outbox SET status = ?, next_try_at = ?, error = ?, handed_over = FALSE "
      "WHERE id = ? AND attempts = ?",
      name_of(item.status), item.next_try_at, sql::or_null(item.error), item.id, item.attempts);
  db.run(
      "UPDATE outbox SET subject = '', body = NULL, stop_url = NULL "
      "WHERE id = ? AND status = 'sent'",
      item.id);
}

std::vector<OutboxItem> list_outbox(Connection& db) {
  Rows ids = db.query("SELECT id FROM outbox ORDER BY id");
  std::vector<OutboxItem> items;
  while (ids.next()) {
    Email& email = items.emplace_back(read_outbox_item(db, ids.integer(0))).email;
    email.body.clear();
    email.stop_url.clear();
  }
  return items;
}

int retry_failures(Connection& db, Millis now) {
  Rows rows = db.query(
      "UPDATE outbox SET status = 'waiting', next_try_at = ?1 "
      "WHERE error IS NOT NULL AND body IS NOT NULL AND expires_at > ?1 AND NOT handed_over "
      "RETURNING id",
      now);
  int count = 0;
  while (rows.next()) ++count;
  return count;
}

}  // namespace parlor
