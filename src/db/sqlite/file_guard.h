#pragma once

#include <sys/types.h>

#include <chrono>
#include <compare>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "db/sqlite/connection.h"

namespace parlor::sqlite {

/// It never decreases while only SQLite writes to a database: only `VACUUM` frees pages, and that
/// raises the schema cookie. So it distinguishes a file from an earlier copy of it.
struct FileVersion {
  std::int64_t schema_cookie = 0;
  std::int64_t pages = 0;
  auto operator<=>(const FileVersion&) const = default;
};

struct FileHeader {
  /// False for what `parlor backup` writes, and for a file that is not a database.
  bool uses_log = false;
  FileVersion version;
  bool operator==(const FileHeader&) const = default;
};

/// SQLite pairs a database with its write-ahead log by name alone. If the log beside this file was
/// written for another, as after a crash and a restore, this renames the log. It must be called
/// before the database is first read.
void set_aside_foreign_log(const std::string& path);

/// Gives the file a `FileVersion` above that of any copy made so far, and most likely different
/// from any other installation's.
void raise_file_version(Connection& connection);

/// Detects that an open database has been removed, moved, replaced or overwritten, which SQLite
/// does not. It then saves what was committed, and leaves nothing that would harm a file in its
/// place. The connections of one program share a guard, which is thread-safe.
class FileGuard {
 public:
  explicit FileGuard(std::string path);
  /// Closes the program's last connection, which checkpoints only if the file is still in place.
  ~FileGuard();
  FileGuard(const FileGuard&) = delete;
  FileGuard& operator=(const FileGuard&) = delete;

  /// Throws an `sql::Error` unless the next program to open the path would find what this one has
  /// committed. After one failure, every check fails. The calling thread must have no transaction
  /// open.
  void check();
  /// The same check after a write, with the `WriteLock` still held.
  void check_commit();

  /// Empties the log, which holds earlier states of pages. If a reader blocks that, later checks
  /// try again.
  void truncate_log();

 private:
  struct Inode {
    dev_t device;
    ino_t number;
    bool operator==(const Inode&) const = default;
  };
  /// Returns nothing if the file does not exist.
  static std::optional<Inode> inode_at(const std::string& path);

  void check_locked();
  /// Describes which of the three files is missing or replaced. Empty if none is.
  [[nodiscard]] std::string find_displaced() const;
  bool is_overwritten();
  void salvage(bool overwritten);
  void try_to_truncate(int timeout_millis);

  std::mutex mutex_;
  std::string path_;
  Connection connection_;
  /// The path with links resolved, after which the log and its index are named.
  std::string real_path_;
  std::string log_path_ = real_path_ + "-wal";
  std::string index_path_ = real_path_ + "-shm";
  /// A descriptor that shows whether the file still has any name.
  int file_ = -1;
  std::optional<Inode> inode_;
  std::optional<Inode> log_inode_;
  std::optional<Inode> index_inode_;
  FileHeader header_;
  std::uint64_t salt_ = 0;
  std::optional<std::chrono::steady_clock::time_point> truncate_at_;
  /// What has happened to the file. Empty while it is in place.
  std::string failure_;
};

}  // namespace parlor::sqlite
