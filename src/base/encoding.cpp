#include "base/encoding.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

#include "base/text.h"

namespace parlor {
namespace {

using namespace std::string_view_literals;
using NamePair = std::pair<std::string_view, std::string_view>;
using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// The UTF-32 marks come first, since one of them begins with a UTF-16 mark.
constexpr auto kByteOrderMarks = std::to_array<NamePair>({{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                          {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                          {"\xEF\xBB\xBF", "UTF-8"},
                                                          {"\xFF\xFE", "UTF-16LE"},
                                                          {"\xFE\xFF", "UTF-16BE"}});

/// Files that are labelled with these names are really in Windows' supersets. Strict Shift_JIS
/// lacks characters of common surnames, and has a yen sign in place of the backslash.
constexpr auto kWindowsSupersets = std::to_array<NamePair>({{"shift_jis", "CP932"},
                                                            {"shift-jis", "CP932"},
                                                            {"sjis", "CP932"},
                                                            {"ms_kanji", "CP932"},
                                                            {"csshiftjis", "CP932"},
                                                            {"windows-31j", "CP932"},
                                                            {"euc-kr", "CP949"},
                                                            {"ks_c_5601-1987", "CP949"},
                                                            {"gb2312", "GBK"}});

/// The target is UTF-32, because from UTF-8 to UTF-8 glibc accepts code points beyond Unicode.
Result<Converter> open_converter(std::string_view name) {
  // A slash would pass an option to iconv, such as to skip what it cannot read.
  const bool is_name = std::ranges::all_of(name, [](char c) {
    return is_lower(to_lower(c)) || is_digit(c) || "-_.:"sv.find(c) != std::string_view::npos;
  });
  const auto* const superset =
      std::ranges::find(kWindowsSupersets, fold_case(name), &NamePair::first);
  const std::string source(superset == kWindowsSupersets.end() ? name : superset->second);
  const char* const target = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";
  if (is_name) {
    iconv_t opened = iconv_open(target, source.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) != -1) return Converter(opened, iconv_close);
  }
  return refuse(Code::kBadOption,
                tr("there is no encoding {name}: give an IANA name, such as windows-1252, "
                   "windows-1250, Shift_JIS or UTF-16LE",
                   in_quotes(name)));
}

/// Appends the characters up to the first invalid one, and returns whether all were valid. NUL
/// counts as invalid.
bool append_converted(std::string& text, std::string_view bytes, const Converter& converter) {
  // iconv does not write to its input.
  char* in = const_cast<char*>(bytes.data());
  std::size_t in_left = bytes.size();
  std::array<char32_t, 1024> block{};
  for (bool flushed = false; !flushed;) {
    char* out = reinterpret_cast<char*>(block.data());
    std::size_t out_left = sizeof block;
    // A call without input flushes a letter that iconv held back in case an accent followed.
    flushed = in_left == 0;
    const bool stopped =
        iconv(converter.get(), flushed ? nullptr : &in, &in_left, &out, &out_left) == SIZE_MAX &&
        errno != E2BIG;
    for (const char32_t character : std::span(block).first(block.size() - (out_left / 4))) {
      if (character == 0) return false;
      if (character < 0x80) {
        text += static_cast<char>(character);
      } else {
        append_character(text, character);
      }
    }
    if (stopped) return false;
  }
  return true;
}

/// Like `append_converted`, for bytes that need only be checked.
bool append_utf8(std::string& text, std::string_view bytes) {
  constexpr std::uint64_t kHighBits = 0x8080808080808080;
  std::string_view rest = bytes.substr(0, bytes.find('\0'));
  const char* const first = rest.data();
  while (!rest.empty()) {
    std::uint64_t word = kHighBits;
    if (rest.size() >= sizeof word) std::memcpy(&word, rest.data(), sizeof word);
    utf8proc_int32_t character = 0;
    const auto length =
        (word & kHighBits) == 0
            ? utf8proc_ssize_t{sizeof word}
            : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                               std::ssize(rest), &character);
    if (length <= 0) break;
    rest.remove_prefix(static_cast<std::size_t>(length));
  }
  const auto valid = static_cast<std::size_t>(rest.data() - first);
  text += bytes.substr(0, valid);
  return valid == bytes.size();
}

/// The text must have no NUL.
std::string normalize_line_ends(const std::string& decoded) {
  std::string text;
  text.reserve(decoded.size());
  for (std::string_view rest = decoded; !rest.empty();) {
    // Concatenated files keep each part's byte-order mark, and DOS ends a file with Ctrl-Z.
    if (consume_prefix(rest, "\xEF\xBB\xBF") || consume_prefix(rest, "\x1A")) continue;
    if (consume_prefix(rest, "\r\r\n") || consume_prefix(rest, "\r\n") ||
        consume_prefix(rest, "\r")) {
      text += '\n';
    } else {
      const char* const second = decoded.c_str() + (decoded.size() - rest.size()) + 1;
      const std::size_t length = 1 + std::strcspn(second, "\xEF\x1A\r");
      text += rest.substr(0, length);
      rest.remove_prefix(length);
    }
  }
  return text;
}

}  // namespace

Result<> check_encoding(std::string_view name) {
  if (name.empty()) return {};
  return open_converter(name).map([](const Converter&) {});
}

Result<std::string> decode_text(std::string_view bytes, std::string_view encoding) {
  const auto* const mark = std::ranges::find_if(
      kByteOrderMarks, [bytes](const NamePair& one) { return bytes.starts_with(one.first); });
  const bool has_mark = mark != kByteOrderMarks.end();
  if (has_mark) encoding = mark->second;
  if (encoding.empty()) encoding = "UTF-8";

  std::string text;
  text.reserve(bytes.size());
  bool is_valid = false;
  if (encoding == "UTF-8") {
    is_valid = append_utf8(text, bytes);
  } else {
    const auto converter = open_converter(encoding);
    if (!converter) return propagate(converter);
    is_valid = append_converted(text, bytes, *converter);
  }
  text = normalize_line_ends(text);
  if (is_valid) return text;
  const auto line = std::ranges::count(text, '\n') + 1;
  return refuse(
      Code::kMalformed,
      has_mark ? tr("line {line}: this is not {encoding} text, though its byte-order mark says so",
                    line, encoding)
               : tr("line {line}: this is not {encoding} text", line, encoding),
      kWrongEncoding);
}

}  // namespace parlor
