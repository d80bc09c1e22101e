#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "db/connection.h"

struct pg_conn;
struct pg_result;

namespace parlor::postgres {

using PgResult = std::unique_ptr<pg_result, void (*)(pg_result*)>;

/// Statements are pipelined: they are sent without waiting for results until one is needed. The
/// next `begin` reopens a lost connection.
class Connection final : public sql::Connection {
 public:
  explicit Connection(std::string address);

  sql::Rows query_with(const char* sql, std::span<const sql::Value> values) override;
  void run_with(const char* sql, std::span<const sql::Value> values) override;
  void run_script(const std::string& sql) override;
  void scan(const std::string& sql, const std::function<void(const sql::Rows&)>& take) override;
  void settle() override;

  void begin(sql::Transaction kind) override;
  void commit() override;
  void roll_back() noexcept override;
  [[nodiscard]] bool writes_in_parallel() const override { return true; }

  /// Turns off all time-outs until the connection is lost, for long work such as a backup.
  void disable_timeouts();
  /// Returns the payloads of the pending notifications. If there are none, it waits up to `millis`
  /// for one.
  std::vector<std::string> notifications(int millis);

 private:
  void connect();
  /// Throws if the connection is lost.
  [[nodiscard]] pg_conn* handle() const;
  [[noreturn]] void drop_connection(const std::string& cause);
  void send_all();
  /// Waits for all pending results, and returns the last.
  PgResult await_results();
  /// Returns whether anything arrived in time.
  bool receive(int millis);

  std::string address_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
  std::unordered_map<const char*, std::string> statements_;
  std::size_t pending_results_ = 0;
  std::size_t unsent_bytes_ = 0;
  /// How many sync points `send_all` has sent that are not answered yet.
  std::size_t syncs_ = 0;
  int cursors_ = 0;
  bool timeouts_off_ = false;
};

}  // namespace parlor::postgres
