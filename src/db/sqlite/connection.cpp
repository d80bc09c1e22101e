#include "db/sqlite/connection.h"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <algorithm>
#include <utility>

#include "db/sqlite/file_guard.h"
#include "db/sqlite/log_write_buffer.h"

namespace parlor::sqlite {
namespace {

/// The log is lengthened only after this many commits, so that a short command does not pay for it.
constexpr std::int64_t kCommitsOfABusyLog = 100;
/// Each commit rewrites the same pages of the live games, so a longer log gives fewer checkpoints
/// that take hardly longer.
constexpr std::int64_t kBytesBeforeCheckpoint = kLongestLogBytes / 4 * 3;

void check(sqlite3* database, int code) {
  if (code != SQLITE_OK) throw sql::Error(sqlite3_errmsg(database), code == SQLITE_CONSTRAINT);
}

/// One execution of a prepared statement, which the connection owns.
class Run final : public sql::Rows::Source {
 public:
  /// `keeps_texts` copies the texts, for a run that may outlive the values.
  Run(sqlite3_stmt* statement, std::span<const sql::Value> values, bool keeps_texts)
      : statement_(statement, sqlite3_reset) {
    int index = 0;
    for (const sql::Value& value : values) {
      int code = SQLITE_OK;
      if (const auto* const whole = std::get_if<std::int64_t>(&value)) {
        code = sqlite3_bind_int64(statement, ++index, *whole);
      } else if (const auto* const words = std::get_if<std::string_view>(&value)) {
        // A null pointer would bind null, not the empty text.
        code = sqlite3_bind_text64(statement, ++index, words->empty() ? "" : words->data(),
                                   words->size(), keeps_texts ? SQLITE_TRANSIENT : SQLITE_STATIC,
                                   SQLITE_UTF8);
      } else if (const auto* const fraction = std::get_if<double>(&value)) {
        code = sqlite3_bind_double(statement, ++index, *fraction);
      } else {
        code = sqlite3_bind_null(statement, ++index);
      }
      check(sqlite3_db_handle(statement), code);
    }
  }

  bool next() override {
    const int code = sqlite3_step(statement_.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE) check(sqlite3_db_handle(statement_.get()), code);
    return code == SQLITE_ROW;
  }
  [[nodiscard]] bool is_null(int column) const override {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
  }
  [[nodiscard]] std::int64_t integer(int column) const override {
    return sqlite3_column_int64(statement_.get(), column);
  }
  [[nodiscard]] double real(int column) const override {
    return sqlite3_column_double(statement_.get(), column);
  }
  [[nodiscard]] std::string text(int column) const override {
    const auto* bytes =
        reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
    if (bytes == nullptr) return {};
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
  }

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

}  // namespace

Connection::Connection(std::string path)
    : path_(std::move(path)), database_(nullptr, sqlite3_close_v2) {
  // Otherwise every allocation takes a lock that all threads share.
  [[maybe_unused]] static const int once = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* database = nullptr;
  const int code = sqlite3_open_v2(path_.c_str(), &database,
                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  database_.reset(database);
  check(database, code);
  sqlite3_busy_timeout(database, sql::kBusyMillis);
}

void Connection::guard_by(std::shared_ptr<FileGuard> guard) {
  guard_ = std::move(guard);
  checkpoint_on_close(false);
  sqlite3_wal_hook(
      database_.get(),
      [](void* frames_in_log, sqlite3* /*database*/, const char* /*schema*/, int frames) {
        *static_cast<int*>(frames_in_log) = frames;
        return SQLITE_OK;
      },
      &frames_in_log_);
}

void Connection::checkpoint_on_close(bool wanted) {
  sqlite3_db_config(database_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, wanted ? 0 : 1, nullptr);
}

void Connection::copy_into(const std::string& path) {
  run("VACUUM INTO ?", path);
  // The copy is useless if the file was overwritten while it was read.
  if (guard_) guard_->check();
}

sql::Rows Connection::query_with(const char* sql, std::span<const sql::Value> values) {
  return sql::Rows(std::make_unique<Run>(prepared(sql), values, true));
}

void Connection::run_with(const char* sql, std::span<const sql::Value> values) {
  Run rows(prepared(sql), values, false);
  while (rows.next()) {
  }
}

void Connection::run_script(const std::string& sql) {
  check(database_.get(), sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::scan(const std::string& sql, const std::function<void(const sql::Rows&)>& take) {
  for (sql::Rows rows = query(keep(sql)); rows.next();) take(rows);
}

void Connection::begin(sql::Transaction kind) {
  purges_ = false;
  is_writing_ = kind != sql::Transaction::kRead;
  if (is_writing_) {
    if (!lock_) lock_ = std::make_unique<WriteLock>(path_);
    lock_->lock();
  }
  if (guard_) guard_->check();
  run(is_writing_ ? "BEGIN IMMEDIATE" : "BEGIN");
}

void Connection::commit() {
  if (!is_writing_) return run("COMMIT");
  // This is repeated because a purge truncates the log.
  if (++commits_ % kCommitsOfABusyLog == 0) lengthen_log();
  if (!guard_) {
    run("COMMIT");
  } else {
    commit_to_log();
    guard_->check_commit();
    if (bytes_in_frames(std::exchange(frames_in_log_, 0)) >= kBytesBeforeCheckpoint) checkpoint();
    if (purges_) guard_->truncate_log();
  }
  lock_->unlock();
}

void Connection::commit_to_log() {
  const LogWriteBuffer buffer(database_.get());
  run("COMMIT");
}

void Connection::checkpoint() {
  int frames = 0;
  int copied = 0;
  if (sqlite3_wal_checkpoint_v2(database_.get(), nullptr, SQLITE_CHECKPOINT_PASSIVE, &frames,
                                &copied) != SQLITE_OK)
    return;
  if (copied == frames) {
    if (std::exchange(reported_log_bytes_, 0) > 0)
      spdlog::info("the reader that held up {}-wal has finished", path_);
  } else if (const std::int64_t bytes = bytes_in_frames(frames);
             bytes > std::max(kLongestLogBytes, 2 * reported_log_bytes_)) {
    reported_log_bytes_ = bytes;
    spdlog::warn(
        "{}-wal has grown to {} MiB, and grows until another program, such as sqlite3, ends the "
        "transaction that it has open on the database",
        path_, bytes >> 20);
  }
}

std::int64_t Connection::bytes_in_frames(std::int64_t frames) {
  constexpr std::int64_t kFrameHeader = 24;
  // It cannot change while the database has a write-ahead log.
  if (page_size_ == 0) page_size_ = find("PRAGMA page_size").value_or(0);
  return frames * (page_size_ + kFrameHeader);
}

void Connection::lengthen_log() {
  sqlite3_file* const log = log_file_of(database_.get());
  sqlite3_int64 size = 0;
  if (log == nullptr || log->pMethods->xFileSize(log, &size) != SQLITE_OK) return;
  constexpr std::int64_t kSpareFrames = 200;
  // A step at a time, so that no commit waits for long.
  constexpr std::int64_t kLongestStep = std::int64_t{4} << 20;
  const std::int64_t wanted = std::min<std::int64_t>(
      kBytesBeforeCheckpoint + bytes_in_frames(kSpareFrames), size + kLongestStep);
  if (size >= wanted) return;
  // Zeros are not a valid frame, so they change nothing. On a full disk the log just stays short.
  constexpr int kBlock = 65536;
  const std::string zeros(kBlock, '\0');
  while (size < wanted && log->pMethods->xWrite(log, zeros.data(), kBlock, size) == SQLITE_OK)
    size += kBlock;
}

void Connection::roll_back() noexcept {
  if (sqlite3_get_autocommit(database_.get()) == 0)
    sqlite3_exec(database_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  if (lock_) lock_->unlock();
}

sqlite3_stmt* Connection::prepared(const char* sql) {
  if (const auto found = statements_.find(sql); found != statements_.end())
    return found->second.get();
  sqlite3_stmt* statement = nullptr;
  check(database_.get(), sqlite3_prepare_v3(database_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT,
                                            &statement, nullptr));
  statements_.try_emplace(sql, statement, sqlite3_finalize);
  return statement;
}

}  // namespace parlor::sqlite
