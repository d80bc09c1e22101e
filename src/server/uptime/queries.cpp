#include "server/uptime/queries.h"

#include <cstdlib>

namespace parlor {
namespace {

/// A smaller difference between two servers' times may be just the latency of a statement.
constexpr Millis kLeastDisagreement = 250;

/// How far the server's time is ahead of PostgreSQL's.
Millis clock_lead(Connection& db, const HeartbeatWrite& request) {
  const Millis there =
      db.find("SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)").value();
  const auto waited = std::chrono::steady_clock::now() - request.sent_at;
  return request.heartbeat.now + std::chrono::floor<std::chrono::milliseconds>(waited).count() -
         there;
}

/// Moves the expiry of what was made after `since`, so that it lasts as long as it was meant to.
void move_expiries(Connection& db, Millis step, Millis now, Millis since) {
  db.run("UPDATE token SET expires_at = expires_at + ? WHERE expires_at > ? AND issued_at > ?",
         step, now, since);
  db.run("UPDATE token SET used_at = ?1 WHERE used_at > ?1", now);
  db.run("UPDATE game SET expires_at = expires_at + ? WHERE status = 'waiting' AND created_at > ?",
         step, since);
  db.run("UPDATE outbox SET expires_at = expires_at + ? WHERE created_at > ?", step, since);
  db.run("UPDATE outbox SET next_try_at = next_try_at + ? WHERE status = 'waiting'", step);
  db.run("UPDATE mailbox SET noticed_at = noticed_at + ? WHERE noticed_at > 0", step);
  db.run("UPDATE mail_quota SET expires_at = expires_at + ?", step);
}

/// Returns whether the time has gone back since the last heartbeat, and if so corrects the
/// timestamps that lie in the future.
bool correct_step_back(Connection& db, Millis now) {
  const auto last = db.find("SELECT last_at FROM heartbeat");
  const bool has_future_outage = db.exists("SELECT ended_at FROM outage WHERE ended_at > ?", now);
  if (has_future_outage) {
    const auto began = db.find("SELECT min(began_at) FROM outage WHERE ended_at >= ?", now);
    db.run("DELETE FROM outage WHERE ended_at >= ?", now);
    if (began < now) db.run("INSERT INTO outage (ended_at, began_at) VALUES (?, ?)", now, began);
  }
  if (last > now) move_expiries(db, now - *last, now, now);
  return has_future_outage || last > now;
}

}  // namespace

HeartbeatAnswer store_heartbeat(Connection& db, const HeartbeatWrite& request,
                                bool is_only_server) {
  const Heartbeat& heartbeat = request.heartbeat;
  HeartbeatAnswer answer{.is_only_server = is_only_server};
  if (heartbeat.starting && !is_only_server) {
    const Millis own = clock_lead(db, request);
    const Millis step = db.find("SELECT clock_lead FROM heartbeat").value_or(own) - own;
    if (std::abs(step) >= kLeastDisagreement) {
      answer.step_to_others = step;
      return answer;
    }
  }
  if (is_only_server) {
    answer.went_back = correct_step_back(db, heartbeat.now);
    if (heartbeat.step_ahead > 0) move_expiries(db, heartbeat.step_ahead, heartbeat.now, -1);
  }

  const Millis silence = heartbeat.starting && is_only_server ? 0 : request.longest_silence;
  db.run(
      "INSERT INTO outage (ended_at, began_at) SELECT ?1, last_at FROM heartbeat "
      "WHERE next_by < ?1 OR last_at < ?2 ON CONFLICT DO NOTHING",
      heartbeat.now, heartbeat.now - silence);
  // A server that stops must not overwrite the heartbeat of those that keep running.
  if (heartbeat.within > 0 || is_only_server) {
    db.run(
        "INSERT INTO heartbeat (id, last_at, next_by) VALUES (1, ?1, ?2) "
        "ON CONFLICT (id) DO UPDATE SET last_at = ?1, next_by = ?2",
        heartbeat.now, heartbeat.now + heartbeat.within);
    if (request.is_shared) db.run("UPDATE heartbeat SET clock_lead = ?", clock_lead(db, request));
  }
  Rows rows = db.query("SELECT began_at, ended_at FROM outage WHERE ended_at > ? ORDER BY ended_at",
                       heartbeat.known);
  while (rows.next()) answer.outages.push_back({rows.integer(0), rows.integer(1)});
  return answer;
}

}  // namespace parlor
