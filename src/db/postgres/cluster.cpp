#include "db/postgres/cluster.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include <atomic>
#include <chrono>
#include <random>
#include <thread>

#include "base/text.h"
#include "db/postgres/connection.h"

namespace parlor::postgres {
namespace {

constexpr std::chrono::milliseconds kHeartbeatInterval(500);
constexpr std::string_view kHeartbeatTimeout = "2 seconds";
/// The thread checks this often whether it must stop.
constexpr int kPollMillis = 50;

std::int64_t random_server_id() {
  std::random_device source;
  return std::uniform_int_distribution<std::int64_t>(1)(source);
}

class PostgresCluster final : public Cluster {
 public:
  PostgresCluster(std::string address, bool is_server)
      : address_(std::move(address)), id_(is_server ? random_server_id() : 0) {}
  ~PostgresCluster() override {
    stopping_ = true;
    if (thread_.joinable()) thread_.join();
  }
  PostgresCluster(const PostgresCluster&) = delete;
  PostgresCluster& operator=(const PostgresCluster&) = delete;

  [[nodiscard]] bool is_shared() const override { return true; }

  void listen(const std::function<void(ChangeNotice)>& on_notice) override {
    on_notice_ = on_notice;
    thread_ = std::thread([this] { run_thread(); });
  }

  void note_change(sql::Connection& db, std::int64_t game, bool needs_lease) override {
    if (!needs_lease) {
      db.run("DELETE FROM lease WHERE game_id = ?", game);
    } else if (id_ != 0) {
      db.run(
          "INSERT INTO lease (game_id, server_id) VALUES (?1, ?2) "
          "ON CONFLICT (game_id) DO UPDATE SET server_id = ?2 WHERE lease.server_id <> ?2",
          game, id_);
    }
    // The payload has the row id, since the public id is the table's invitation.
    db.run("SELECT pg_notify(channel, ?) FROM installation", own_prefix_ + std::to_string(game));
  }

  [[nodiscard]] bool has_lease(sql::Connection& db, std::int64_t game) const override {
    return db.find("SELECT server_id FROM lease WHERE game_id = ?", game) == id_;
  }

  [[nodiscard]] bool is_only_server(sql::Connection& db) const override {
    return !has_other_server(db, id_);
  }

 private:
  void run_thread() {
    for (bool is_reported = false; !stopping_;) {
      try {
        Connection db(address_);
        db.run_script(
            "DO $$ BEGIN EXECUTE format('LISTEN %I', (SELECT channel FROM installation)); END $$");
        is_reported = false;
        listen_until_stopped(db);
      } catch (const std::exception& error) {
        if (!std::exchange(is_reported, true))
          spdlog::error("out of touch with the database: {}", error.what());
        std::this_thread::sleep_for(kHeartbeatInterval / 2);
      }
    }
  }

  void listen_until_stopped(Connection& db) {
    send_heartbeat(db);
    // Notices are lost while nobody listens, and one of them may have been about a lease.
    on_notice_({ChangeNotice::Type::kAnything});
    announce_leases(
        db.query("SELECT public_id FROM lease JOIN game ON id = game_id WHERE server_id = ?", id_));
    for (auto next_heartbeat = std::chrono::steady_clock::now(); !stopping_;) {
      if (const auto now = std::chrono::steady_clock::now(); now >= next_heartbeat) {
        next_heartbeat = now + kHeartbeatInterval;
        send_heartbeat(db);
        take_orphaned_leases(db);
      }
      forward_notifications(db, db.notifications(kPollMillis));
    }
    db.run("DELETE FROM server WHERE id = ? OR alive_until < now() - interval '1 day'", id_);
    db.settle();
  }

  void send_heartbeat(Connection& db) const {
    db.run(
        "INSERT INTO server (id, alive_until) VALUES (?, now() + CAST(? AS interval)) "
        "ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until",
        id_, kHeartbeatTimeout);
    db.settle();
  }

  void take_orphaned_leases(Connection& db) const {
    // Rows are locked in the same order as by the writers, which avoids a deadlock.
    announce_leases(
        db.query("WITH taken AS (INSERT INTO lease (game_id, server_id) "
                 "SELECT g.id, ?1 FROM game g WHERE g.awaits_server AND NOT EXISTS "
                 "(SELECT 1 FROM lease l JOIN server s ON s.id = l.server_id "
                 "WHERE l.game_id = g.id AND s.alive_until > now()) ORDER BY g.id DESC "
                 "ON CONFLICT (game_id) DO UPDATE SET server_id = ?1 RETURNING game_id) "
                 "SELECT public_id FROM taken JOIN game ON id = game_id",
                 id_));
  }

  void announce_leases(sql::Rows games) const {
    while (games.next()) on_notice_({ChangeNotice::Type::kLease, games.text(0)});
  }

  void forward_notifications(Connection& db, const std::vector<std::string>& payloads) const {
    std::vector<std::int64_t> games;
    for (const std::string_view payload : payloads) {
      if (payload == "chat") {
        on_notice_({ChangeNotice::Type::kChat});
      } else if (payload == "nudge") {
        on_notice_({ChangeNotice::Type::kAdminEvent});
      } else if (!payload.starts_with(own_prefix_)) {
        games.push_back(
            parse_number<std::int64_t>(payload.substr(payload.find(' ') + 1)).value_or(0));
      }
    }
    if (games.empty()) return;
    sql::Rows rows = db.query("SELECT public_id FROM game WHERE id = ANY (CAST(? AS BIGINT[]))",
                              fmt::format("{{{}}}", fmt::join(games, ",")));
    while (rows.next()) on_notice_({ChangeNotice::Type::kGame, rows.text(0)});
  }

  std::string address_;
  std::int64_t id_;
  /// The prefix of this program's own notifications.
  std::string own_prefix_ = std::to_string(id_) + ' ';
  std::function<void(ChangeNotice)> on_notice_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace

std::unique_ptr<Cluster> make_cluster(std::string address, bool is_server) {
  return std::make_unique<PostgresCluster>(std::move(address), is_server);
}

bool has_other_server(sql::Connection& connection, std::int64_t own_id) {
  return connection.exists("SELECT 1 FROM server WHERE id <> ? AND alive_until > clock_timestamp()",
                           own_id);
}

}  // namespace parlor::postgres
