#pragma once

#include <string>

namespace parlor::sqlite {

/// Taken around each write by every Parlor that uses one file. SQLite's own lock is not fair: a
/// waiting server would sleep for longer and longer while an import wrote game after game. This one
/// also covers the checkpoint that may follow a commit.
class WriteLock {
 public:
  /// Failures are thrown as an `sql::Error`, here and in `lock`.
  explicit WriteLock(const std::string& database);
  ~WriteLock();
  WriteLock(const WriteLock&) = delete;
  WriteLock& operator=(const WriteLock&) = delete;

  /// Gives up after `kBusyMillis`.
  void lock() const;
  void unlock() const;

 private:
  int file_;
};

}  // namespace parlor::sqlite
