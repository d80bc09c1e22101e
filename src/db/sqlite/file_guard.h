#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "db/sqlite/connection.h"
#include "db/sqlite/file_header.h"

namespace parlor::sqlite {

/// SQLite pairs a database with its write-ahead log by name alone. If the log that lies beside this
/// file was written for another, as after a crash and a restore, this renames the log. To be called
/// before the database is first read.
void set_aside_foreign_log(const std::string& path);

/// Gives the file a `FileVersion` above that of any copy made so far, and unlike another club's.
void raise_file_version(Connection& connection);

/// Notices that an open database has been removed, moved, replaced or overwritten, which SQLite
/// does not. It then saves what was committed, and leaves nothing that would harm a file in its
/// place. The connections of one program share a guard, from any thread.
class FileGuard {
 public:
  explicit FileGuard(std::string path);
  /// Closes the program's last connection, which checkpoints only if the file is still ours.
  ~FileGuard();
  FileGuard(const FileGuard&) = delete;
  FileGuard& operator=(const FileGuard&) = delete;

  /// Throws an `sql::Error` unless the next program to open the path would find what this one has
  /// committed. A loss is final. The calling thread must have no transaction open.
  void check();
  /// The same after a write, with the `WriteLock` still held.
  void check_commit();

  /// Empties the log, which holds earlier states of pages. If a reader is in the way, later checks
  /// try again.
  void truncate_log();

 private:
  struct Inode {
    dev_t device;
    ino_t number;
    bool operator==(const Inode&) const = default;
  };
  /// Nothing if no file has this name.
  static std::optional<Inode> inode_at(const std::string& path);

  void check_locked();
  /// Empty if all three files are in their places.
  [[nodiscard]] std::string find_displaced() const;
  bool is_overwritten();
  void salvage(bool overwritten);
  void try_to_truncate(int patience_millis);

  std::mutex mutex_;
  std::string path_;
  Connection connection_;
  /// With links resolved. The log and its index are named after it.
  std::string real_path_;
  std::string log_path_ = real_path_ + "-wal";
  std::string index_path_ = real_path_ + "-shm";
  /// Tells whether the file still has any name.
  int file_ = -1;
  std::optional<Inode> inode_;
  std::optional<Inode> log_inode_;
  std::optional<Inode> index_inode_;
  FileHeader header_;
  std::uint64_t salt_ = 0;
  std::optional<std::chrono::steady_clock::time_point> truncate_at_;
  /// What has happened to the file; empty while it is ours.
  std::string loss_;
};

}  // namespace parlor::sqlite
