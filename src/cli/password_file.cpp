#include "cli/password_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/text.h"

namespace parlor::cli {
namespace {

constexpr mode_t kOwnerOnly = S_IRUSR | S_IWUSR;

Refused unwritable() {
  return refuse(Code::kUnavailable,
                plain("cannot write the output: {}", std::generic_category().message(errno)));
}

/// Returns null on failure. A new file is private from the moment that it is created.
std::FILE* open_to_append(const std::string& path) {
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, kOwnerOnly);
  return descriptor < 0 ? nullptr : fdopen(descriptor, "a");
}

std::string bytes_at(int descriptor, off_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  const ssize_t got = pread(descriptor, bytes.data(), count, offset);
  bytes.resize(got < 0 ? 0 : got);
  return bytes;
}

}  // namespace

Result<PasswordFile> PasswordFile::open(const std::string& path, std::string_view header,
                                        std::string_view start) {
  PasswordFile file(path.empty() ? Stream(stdout, std::fflush)
                                 : Stream(open_to_append(path), std::fclose));
  if (!file.stream_) return unwritable();
  const int descriptor = fileno(file.stream_.get());
  struct stat status{};
  if (fstat(descriptor, &status) != 0) return unwritable();
  file.is_regular_ = S_ISREG(status.st_mode);

  const bool continues = !path.empty() && status.st_size > 0;
  if (continues && bytes_at(descriptor, 0, start.size()) != start) {
    return refuse(Code::kMalformed,
                  plain("this file holds something other than such passwords: name another"));
  }
  // Standard output may be another user's file, whose mode is theirs to set.
  if (file.is_regular_ && fchmod(descriptor, kOwnerOnly) != 0 && !path.empty()) return unwritable();
  Result<> ready;
  if (continues && bytes_at(descriptor, status.st_size - 1, 1) != "\n") ready = file.add_line("");
  if (!continues && !header.empty()) ready = file.add_line(header);
  if (!ready) return propagate(ready);
  return file;
}

Result<> PasswordFile::add_line(std::string_view line) {
  const std::string text = escape_controls(line) + '\n';
  if (std::fputs(text.c_str(), stream_.get()) < 0 || std::fflush(stream_.get()) != 0 ||
      (is_regular_ && fsync(fileno(stream_.get())) != 0))
    return unwritable();
  return {};
}

}  // namespace parlor::cli
