#pragma once

#include <string>

namespace parlor::sqlite {

/// Every Parlor process that uses one file takes this around each write. SQLite's own lock is not
/// fair: a waiting server would back off for longer and longer while an import wrote game after
/// game. This lock also covers the checkpoint that may follow a commit.
class WriteLock {
 public:
  /// Failures are thrown as an `sql::Error`, here and in `lock`.
  explicit WriteLock(const std::string& database);
  ~WriteLock();
  WriteLock(const WriteLock&) = delete;
  WriteLock& operator=(const WriteLock&) = delete;

  /// Times out after `kBusyMillis`.
  void lock() const;
  void unlock() const;

 private:
  int file_;
};

}  // namespace parlor::sqlite
