#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "store/sql/connection.h"
#include "store/sqlite/write_lock.h"

struct sqlite3;
struct sqlite3_stmt;

namespace parlor::sqlite {

class Connection final : public sql::Connection {
 public:
  /// The file must exist.
  explicit Connection(std::string path);

  sql::Rows query_with(const char* sql, std::span<const sql::Value> values) override;
  void run_with(const char* sql, std::span<const sql::Value> values) override;
  void run_script(const std::string& sql) override;
  void scan(const std::string& sql, const std::function<void(const sql::Rows&)>& take) override;

  void begin(sql::Transaction kind) override;
  void commit() override;
  void roll_back() noexcept override;

 private:
  sqlite3_stmt* prepared(const char* sql);
  /// Gives the write-ahead log its full length, within a transaction that writes. While the file
  /// grows, each commit waits for the file system's own journal too.
  void lengthen_log();

  std::string path_;
  /// From the first write on.
  std::unique_ptr<WriteLock> lock_;
  std::int64_t commits_ = 0;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>>
      statements_;
};

}  // namespace parlor::sqlite
