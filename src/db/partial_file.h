#pragma once

#include <string>

namespace parlor {

/// A temporary SQLite file that is renamed to its target once it is complete and on disk. Failures
/// are thrown as an `sql::Error`.
class PartialFile {
 public:
  /// First removes from the target's folder the partial files of programs that were killed.
  explicit PartialFile(std::string target);
  ~PartialFile();
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;

  [[nodiscard]] const std::string& path() const { return path_; }

  /// Removes the file and its SQLite journal. A signal handler may call this.
  void remove() const;
  /// Makes SIGINT, SIGTERM and SIGHUP remove the file before they end the program. This works for
  /// one file at a time, in a program that does not handle these signals itself.
  void remove_at_signal() const;

  void publish() const;

 private:
  [[noreturn]] void fail() const;

  std::string target_;
  std::string path_;
  std::string journal_path_;
  int file_ = -1;
};

}  // namespace parlor
