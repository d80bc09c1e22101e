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

/// Statements go out without waiting for each other's answers, until somebody needs one. A
/// connection that was lost is made anew by the next `begin`.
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

  /// For work that may take long, such as a backup: until the connection is lost, nothing times
  /// out.
  void be_patient();
  /// Gives the payloads of the notifications that have come. If there are none, it waits so long
  /// for one.
  std::vector<std::string> notifications(int millis);

 private:
  void connect();
  /// Throws if there is none.
  [[nodiscard]] pg_conn* link() const;
  [[noreturn]] void lose(const std::string& cause);
  void send_all();
  /// Waits for every answer, and gives the last.
  PgResult answers();
  /// Whether anything came in time.
  bool receive(int millis);

  std::string address_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> link_;
  std::unordered_map<const char*, std::string> statements_;
  std::size_t unanswered_ = 0;
  std::size_t unsent_bytes_ = 0;
  /// How often `send_all` has been called since the last answers.
  std::size_t syncs_ = 0;
  int cursors_ = 0;
  bool is_patient_ = false;
};

}  // namespace parlor::postgres
