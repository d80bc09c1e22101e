#include "records/file_kind.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace parlor {

Result<> check_file_kind(std::string_view bytes, std::string_view own_advice) {
  using std::string_view_literals::operator""sv;
  struct Signature {
    std::string_view mark;
    std::string_view name;
    std::string_view advice;
    std::size_t offset = 0;
  };
  constexpr std::string_view kUnpack = "unpack it, and give the games' own files";
  constexpr std::string_view kRetype = "copy the moves into a plain text file";
  constexpr std::string_view kZip = "a zip archive or an office document";
  constexpr std::string_view kUnzip = "unpack it, or save it as plain text";
  static constexpr auto kSignatures = std::to_array<Signature>({
      {"PK\3\4", kZip, kUnzip},
      {"PK\5\6", kZip, kUnzip},
      {"7z\xBC\xAF", "a 7z archive", kUnpack},
      {"Rar!\x1A", "a RAR archive", kUnpack},
      {"ustar\0"sv, "a tar archive", kUnpack, 257},
      {"ustar  \0"sv, "a tar archive", kUnpack, 257},
      {"1AY&SY", "packed with bzip2", kUnpack, 4},
      {"\3757zXZ", "packed with xz", kUnpack},
      {"(\xB5/\xFD", "packed with zstd", kUnpack},
      {"\x1F\x8B", "packed with gzip twice", kUnpack},
      {"%PDF-", "a PDF document", kRetype},
      {"{\\rtf", "an RTF document", kRetype},
      {"\xD0\xCF\x11\xE0", "an office document", kRetype},
      {"\x89PNG", "a PNG picture", kRetype},
      {"\xFF\xD8\xFF", "a JPEG picture", kRetype},
      {"GIF87a", "a GIF picture", kRetype},
      {"GIF89a", "a GIF picture", kRetype},
      {"WEBPVP8", "a WebP picture", kRetype, 8},
      {"ftypheic", "a HEIC picture", kRetype, 4},
      {"SQLite format 3\0"sv, "an SQLite database", "export its games first"},
  });
  for (const auto& [mark, name, advice, offset] : kSignatures) {
    if (bytes.substr(std::min(offset, bytes.size())).starts_with(mark))
      return refuse(Code::kMalformed, fmt::format("this is not a text file, but {}: {}", name,
                                                  own_advice.empty() ? advice : own_advice));
  }
  return {};
}

bool is_web_page(std::string_view text) {
  // A browser that saves a page puts a comment above it.
  constexpr std::size_t kHead = 1024;
  std::string head(trimmed(text.substr(0, kHead)));
  std::ranges::transform(head, head.begin(), to_lower);
  return head.starts_with('<') && (head.find("<!doctype html") != std::string::npos ||
                                   head.find("<html") != std::string::npos);
}

}  // namespace parlor
