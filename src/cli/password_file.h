#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "base/refusal.h"

namespace parlor::cli {

/// Where `enrol` writes new passwords, which exist nowhere else. If that is a regular file, only
/// its owner may read it, and each line is on disk before the next account is made.
class PasswordFile {
 public:
  /// Appends to the file, or writes to standard output if `path` is empty. A new file gets the line
  /// `header`, if there is one. An existing file that does not begin with `start` is refused.
  static Result<PasswordFile> open(const std::string& path, std::string_view header,
                                   std::string_view start);

  Result<> add_line(std::string_view line);

 private:
  using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  explicit PasswordFile(Stream stream) : stream_(std::move(stream)) {}

  Stream stream_;
  bool is_regular_ = false;
};

}  // namespace parlor::cli
