#pragma once

#include <sqlite3.h>

#include <string>

namespace parlor::sqlite {

/// While it exists, the writes to a connection's write-ahead log are joined into a few large ones.
/// SQLite makes two system calls for each page, which cost more than the pages' statements do.
///
/// It must enclose nothing but a `COMMIT` with `synchronous = FULL`. That syncs the log, which
/// empties the buffer, before another connection can see the commit. After a failure, what is left
/// is dropped.
class LogWriteBuffer : private sqlite3_io_methods {
 public:
  explicit LogWriteBuffer(sqlite3* database);
  ~LogWriteBuffer();
  LogWriteBuffer(const LogWriteBuffer&) = delete;
  LogWriteBuffer& operator=(const LogWriteBuffer&) = delete;

 private:
  static const LogWriteBuffer& of(const sqlite3_file* log);
  int write(const void* bytes, int length, sqlite3_int64 offset) const;
  int flush() const;
  template <auto kMethod, class... Arguments>
  static int after_flush(sqlite3_file* log, Arguments... arguments);

  /// Null if nothing is buffered for this connection.
  sqlite3_file* log_ = nullptr;
  const sqlite3_io_methods* original_ = nullptr;
  /// SQLite holds this object as constant.
  mutable std::string pending_;
  mutable sqlite3_int64 offset_ = 0;
};

/// The connection's open write-ahead log, or null.
sqlite3_file* log_file_of(sqlite3* database);

}  // namespace parlor::sqlite
