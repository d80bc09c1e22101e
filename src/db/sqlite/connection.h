#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "db/connection.h"
#include "db/sqlite/locks.h"

struct sqlite3;
struct sqlite3_stmt;

namespace parlor::sqlite {

/// The write-ahead log is truncated to this size. Only a long-running reader makes it larger.
inline constexpr std::int64_t kLongestLogBytes = std::int64_t{32} << 20;

class FileGuard;

class Connection final : public sql::Connection {
 public:
  /// The file must exist.
  explicit Connection(std::string path);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// From now on no transaction begins, and no write commits, unless the file is still in place.
  void guard_by(std::shared_ptr<FileGuard> guard);
  void checkpoint_on_close(bool wanted);
  /// `path` must be an empty file, and no transaction may be open.
  void copy_into(const std::string& path);
  [[nodiscard]] sqlite3* handle() const { return database_.get(); }

  sql::Rows query_with(const char* sql, std::span<const sql::Value> values) override;
  void run_with(const char* sql, std::span<const sql::Value> values) override;
  void run_script(const std::string& sql) override;
  void scan(const std::string& sql, const std::function<void(const sql::Rows&)>& take) override;

  void begin(sql::Transaction kind) override;
  void commit() override;
  void roll_back() noexcept override;
  void purge_after_commit() override { purges_ = true; }

 private:
  sqlite3_stmt* prepared(const char* sql);
  /// A connection that has a guard and writes has a write-ahead log, which each commit syncs.
  void commit_to_log();
  /// Preallocates the write-ahead log, within a write transaction. While the file grows, each
  /// commit waits for the file system's journal too.
  void lengthen_log();
  /// Replaces SQLite's automatic checkpoint, which would run before the guard has checked the file.
  void checkpoint();
  std::int64_t bytes_in_frames(std::int64_t frames);

  std::string path_;
  /// Null until the first write.
  std::unique_ptr<WriteLock> lock_;
  std::int64_t commits_ = 0;
  bool is_writing_ = false;
  bool purges_ = false;
  int frames_in_log_ = 0;
  std::int64_t page_size_ = 0;
  /// 0 unless the log has been reported as too long.
  std::int64_t reported_log_bytes_ = 0;
  /// May be null. It is closed after this connection.
  std::shared_ptr<FileGuard> guard_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>>
      statements_;
};

}  // namespace parlor::sqlite
