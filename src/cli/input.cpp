#include "cli/input.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "games/registry.h"

namespace parlor::cli {
namespace {

constexpr std::size_t kLargestFile = std::size_t{64} * 1024 * 1024;

Refused unreadable() {
  return refuse(Code::kMalformed, "cannot be read: " + std::generic_category().message(errno));
}

Checked<std::string> read_all(std::FILE* file) {
  std::string bytes;
  std::array<char, 65536> block{};
  while (std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) return unreadable();
    if (bytes.size() > kLargestFile) return refuse(Code::kTooLarge, "is larger than 64 MiB");
  }
  return bytes;
}

}  // namespace

Checked<std::string> read_file(const std::string& path) {
  if (path == "-") return read_all(stdin);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  return file ? read_all(file.get()) : unreadable();
}

Checked<> read_games(const std::string& path, const std::function<void(const Record&)>& found) {
  return read_file(path).and_then(
      [&found](const std::string& bytes) { return read_records(bytes, all_games(), found); });
}

}  // namespace parlor::cli
