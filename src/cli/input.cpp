#include "cli/input.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "base/encoding.h"
#include "games/registry.h"
#include "records/file.h"

namespace parlor::cli {
namespace {

constexpr std::size_t kMaxFileBytes = std::size_t{64} * 1024 * 1024;

Refused unreadable() {
  return refuse(Code::kMalformed,
                plain("cannot be read: {}", std::generic_category().message(errno)));
}

Result<std::string> read_all(std::FILE* file) {
  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) return unreadable();
    if (bytes.size() > kMaxFileBytes)
      return refuse(Code::kTooLarge, plain("is larger than 64 MiB"));
  }
  return bytes;
}

Result<std::string> read_file(const std::string& path) {
  if (path == "-") return read_all(stdin);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  return file ? read_all(file.get()) : unreadable();
}

Refusal with_encoding_advice(Refusal refusal) {
  if (refusal.reason == kWrongEncoding) {
    refusal.message = plain(
        "{}: save it as UTF-8, or name its encoding with --encoding, such as windows-1252, "
        "windows-1250 or Shift_JIS",
        refusal.message);
  }
  return refusal;
}

}  // namespace

Parameter encoding_parameter(std::string& encoding) {
  return {kEncodingFlag, &encoding,
          "The encoding of files without a byte-order mark, such as windows-1252; UTF-8 by default",
          false, "NAME"};
}

Result<std::string> read_utf8(const std::string& path) {
  auto text = read_file(path).and_then([](const std::string& bytes) { return decode_text(bytes); });
  if (!text && text.error().reason == kWrongEncoding)
    text.error().message = plain("{}: save it as UTF-8", text.error().message);
  return text;
}

Result<std::string> read_text(const std::string& path, std::string_view encoding) {
  return read_file(path)
      .and_then([encoding](const std::string& bytes) {
        return check_file_kind(bytes, plain("save it as CSV or plain text")).and_then([&] {
          return decode_text(bytes, encoding);
        });
      })
      .map_error(with_encoding_advice);
}

Result<> read_games(const std::string& path, std::string_view encoding,
                    const RecordHandler& found) {
  return read_file(path)
      .and_then([&](const std::string& bytes) {
        return read_records_with_format(bytes, all_games(), found, encoding);
      })
      .map_error(with_encoding_advice);
}

bool belongs_to_database(const std::string& path, const std::string& database) {
  return std::ranges::any_of(std::array{"", "-wal", "-shm", "-lock"}, [&](const char* suffix) {
    std::error_code missing;
    return std::filesystem::equivalent(path, database + suffix, missing);
  });
}

}  // namespace parlor::cli
