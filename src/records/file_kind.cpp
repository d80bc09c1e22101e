#include "records/file_kind.h"

#include <algorithm>
#include <vector>

#include "base/text.h"

namespace parlor {
namespace {

struct FileSignature {
  std::string_view magic;
  Message kind;
  Message advice;
  std::size_t offset = 0;
};

std::vector<FileSignature> file_signatures() {
  using std::string_view_literals::operator""sv;
  const Message unpack = tr("unpack it, and give the games' own files");
  const Message retype = tr("copy the moves into a plain text file");
  const Message zip = tr("a zip archive or an office document");
  const Message unzip = tr("unpack it, or save it as plain text");
  const auto archive = [](const char* format) { return tr("a {format} archive", format); };
  const auto packed = [](const char* program) { return tr("packed with {program}", program); };
  const auto picture = [](const char* format) { return tr("a {format} picture", format); };
  return {
      {"PK\3\4", zip, unzip},
      {"PK\5\6", zip, unzip},
      {"7z\xBC\xAF", archive("7z"), unpack},
      {"Rar!\x1A", archive("RAR"), unpack},
      {"ustar\0"sv, archive("tar"), unpack, 257},
      {"ustar  \0"sv, archive("tar"), unpack, 257},
      {"1AY&SY", packed("bzip2"), unpack, 4},
      {"\3757zXZ", packed("xz"), unpack},
      {"(\xB5/\xFD", packed("zstd"), unpack},
      {"\x1F\x8B", tr("packed with gzip twice"), unpack},
      {"%PDF-", tr("a PDF document"), retype},
      {"{\\rtf", tr("an RTF document"), retype},
      {"\xD0\xCF\x11\xE0", tr("an office document"), retype},
      {"\x89PNG", picture("PNG"), retype},
      {"\xFF\xD8\xFF", picture("JPEG"), retype},
      {"GIF87a", picture("GIF"), retype},
      {"GIF89a", picture("GIF"), retype},
      {"WEBPVP8", picture("WebP"), retype, 8},
      {"ftypheic", picture("HEIC"), retype, 4},
      {"SQLite format 3\0"sv, tr("an SQLite database"), tr("export its games first")},
  };
}

}  // namespace

Result<> check_file_kind(std::string_view bytes, const std::optional<Message>& advice) {
  static const std::vector<FileSignature> signatures = file_signatures();
  for (const FileSignature& signature : signatures) {
    if (!bytes.substr(std::min(signature.offset, bytes.size())).starts_with(signature.magic))
      continue;
    return refuse(Code::kMalformed, tr("this is not a text file, but {kind}: {advice}",
                                       signature.kind, advice.value_or(signature.advice)));
  }
  return {};
}

bool is_web_page(std::string_view text) {
  // The tag need not come first, since a browser that saves a page puts a comment above it.
  constexpr std::size_t kHead = 1024;
  std::string head(trimmed(text.substr(0, kHead)));
  std::ranges::transform(head, head.begin(), to_lower);
  return head.starts_with('<') && (head.find("<!doctype html") != std::string::npos ||
                                   head.find("<html") != std::string::npos);
}

}  // namespace parlor
