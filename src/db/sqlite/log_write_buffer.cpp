#include "db/sqlite/log_write_buffer.h"

#include <utility>

namespace parlor::sqlite {
namespace {

/// SQLite's own file layer takes less than 128 KiB at a time.
constexpr std::size_t kLargestWrite = std::size_t{124} * 1024;

}  // namespace

sqlite3_file* log_file_of(sqlite3* database) {
  sqlite3_file* log = nullptr;
  sqlite3_file_control(database, "main", SQLITE_FCNTL_JOURNAL_POINTER, static_cast<void*>(&log));
  return log != nullptr && log->pMethods != nullptr ? log : nullptr;
}

const LogWriteBuffer& LogWriteBuffer::of(const sqlite3_file* log) {
  return *static_cast<const LogWriteBuffer*>(log->pMethods);
}

template <auto kMethod, class... Arguments>
int LogWriteBuffer::after_flush(sqlite3_file* log, Arguments... arguments) {
  const LogWriteBuffer& buffer = of(log);
  const int code = buffer.flush();
  return code != SQLITE_OK ? code : (buffer.original_->*kMethod)(log, arguments...);
}

LogWriteBuffer::LogWriteBuffer(sqlite3* database) : sqlite3_io_methods() {
  // Without this property of the disk, SQLite pads the log after it has synced it.
  int is_power_safe = -1;
  sqlite3_file_control(database, "main", SQLITE_FCNTL_POWERSAFE_OVERWRITE, &is_power_safe);
  log_ = is_power_safe == 1 ? log_file_of(database) : nullptr;
  if (log_ == nullptr) return;
  pending_.reserve(kLargestWrite);
  original_ = std::exchange(log_->pMethods, static_cast<sqlite3_io_methods*>(this));
  static_cast<sqlite3_io_methods&>(*this) = *original_;
  xWrite = [](sqlite3_file* log, const void* bytes, int length, sqlite3_int64 offset) {
    return of(log).write(bytes, length, offset);
  };
  xRead = after_flush<&sqlite3_io_methods::xRead>;
  xSync = after_flush<&sqlite3_io_methods::xSync>;
  xTruncate = after_flush<&sqlite3_io_methods::xTruncate>;
  xFileSize = after_flush<&sqlite3_io_methods::xFileSize>;
}

LogWriteBuffer::~LogWriteBuffer() {
  if (log_ != nullptr && log_->pMethods == this) log_->pMethods = original_;
}

int LogWriteBuffer::write(const void* bytes, int length, sqlite3_int64 offset) const {
  if (offset != offset_ + std::ssize(pending_) || pending_.size() + length > kLargestWrite) {
    if (const int code = flush(); code != SQLITE_OK) return code;
    offset_ = offset;
  }
  pending_.append(static_cast<const char*>(bytes), length);
  return SQLITE_OK;
}

int LogWriteBuffer::flush() const {
  if (pending_.empty()) return SQLITE_OK;
  const int code =
      original_->xWrite(log_, pending_.data(), static_cast<int>(pending_.size()), offset_);
  pending_.clear();
  return code;
}

}  // namespace parlor::sqlite
