#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "base/refusal.h"

namespace parlor::sqlite {

/// Held for as long as a server owns a database. The system releases it however the server ends.
using OwnerLock = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Creates the database file if there is none. Only its owner may read it, since it holds every
/// secret.
Result<OwnerLock> take_ownership(const std::string& path);

std::string lock_file_of(const std::string& path);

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
