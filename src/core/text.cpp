#include "core/text.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <boost/json/serialize.hpp>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace parlor {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Takes one character off the front. A byte that begins none is taken too, and gives nothing.
std::optional<char32_t> take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  if (length <= 0) return std::nullopt;
  return static_cast<char32_t>(character);
}

void append_character(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

bool is_utf8(std::string_view text) {
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  text.remove_prefix(std::ranges::find_if_not(text, is_ascii) - text.begin());
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

/// Takes a piece that ends within a run of marks longer than any script has, or else all. Sorting
/// such a run takes quadratic time.
std::string_view take_piece(std::string_view& text) {
  constexpr int kLongestRun = 32;
  const std::string_view whole = text;
  for (int run = 0; run < kLongestRun && !text.empty();) {
    const auto character = static_cast<utf8proc_int32_t>(take_character(text).value_or(0));
    const utf8proc_property_t* facts = utf8proc_get_property(character);
    const bool is_mark = facts->combining_class != 0 || facts->ignorable != 0 ||
                         facts->category == UTF8PROC_CATEGORY_MN ||
                         facts->category == UTF8PROC_CATEGORY_LM;
    run = is_mark ? run + 1 : 0;
  }
  return whole.substr(0, whole.size() - text.size());
}

std::string normalised_piece(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return length < 0 ? std::string(text) : std::string(mapped, mapped + length);
}

std::string normalised(std::string_view text, int options) {
  std::string all;
  while (!text.empty()) all += normalised_piece(take_piece(text), options);
  return all;
}

std::optional<std::string> converted(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * 3, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

std::optional<std::string> to_utf8(std::string_view bytes) {
  // Without a mark, UTF-16 shows by the zero byte of its first, ASCII, character.
  const bool pair = bytes.size() >= 2;
  if (bytes.starts_with("\xFF\xFE") || (pair && bytes[1] == '\0')) {
    return converted(std::string(bytes), "UTF-16LE");
  }
  if (bytes.starts_with("\xFE\xFF") || (pair && bytes[0] == '\0')) {
    return converted(std::string(bytes), "UTF-16BE");
  }
  if (is_utf8(bytes)) return std::string(bytes);
  return converted(std::string(bytes), "WINDOWS-1252");
}

char32_t plain_character(char32_t character) {
  constexpr std::u32string_view kDashes = U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30FC";
  constexpr std::u32string_view kQuotes = U"\u201C\u201D\u201E\u201F";
  if (kDashes.find(character) != std::u32string_view::npos) return U'-';
  if (kQuotes.find(character) != std::u32string_view::npos) return U'"';
  if (character == U'\u2044') return U'/';
  if (character == U'\u00D7') return U'x';
  return character;
}

}  // namespace

Checked<std::string> decode_text(std::string_view bytes) {
  const auto utf8 = to_utf8(bytes);
  if (!utf8 || utf8->find('\0') != std::string::npos) {
    return refuse(Code::kMalformed, "this is not a text file");
  }
  std::string text;
  text.reserve(utf8->size());
  for (std::string_view rest = *utf8; !rest.empty();) {
    // Files that were joined keep each part's mark, and old DOS tools end a file with Ctrl-Z.
    if (eat(rest, "\xEF\xBB\xBF") || eat(rest, "\x1A")) continue;
    if (eat(rest, "\r\r\n") || eat(rest, "\r\n") || eat(rest, "\r")) {
      text += '\n';
    } else {
      const auto* const next = std::find_if(rest.begin() + 1, rest.end(), [](char c) {
        return c == '\xEF' || c == '\x1A' || c == '\r';
      });
      text.append(rest.begin(), next);
      rest = {next, rest.end()};
    }
  }
  return text;
}

std::string plain_typed(std::string_view utf8) {
  if (std::ranges::all_of(utf8, [](unsigned char c) { return c < 0x80; })) return std::string(utf8);
  const std::string compatible = normalised(utf8, UTF8PROC_COMPAT | UTF8PROC_IGNORE);
  std::string plain;
  for (std::string_view rest = compatible; !rest.empty();) {
    append_character(plain, plain_character(take_character(rest).value_or(U'\uFFFD')));
  }
  return plain;
}

std::string composed(std::string_view utf8) { return normalised(utf8, 0); }

std::string folded(std::string_view utf8) {
  return normalised(utf8, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::optional<std::u32string> code_points(std::string_view utf8) {
  std::u32string characters;
  while (!utf8.empty()) {
    const auto character = take_character(utf8);
    if (!character) return std::nullopt;
    characters += *character;
  }
  return characters;
}

bool is_control(char32_t character) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  const bool reorders =
      (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return reorders || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

std::string in_quotes(std::string_view text) {
  constexpr int kMostCharacters = 48;
  std::string shown = "\"";
  for (int count = 0; count < kMostCharacters && !text.empty(); ++count) {
    const auto character = take_character(text);
    append_character(shown, character && !is_control(*character) ? *character : U'\uFFFD');
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

std::string one_line(std::string_view utf8, std::size_t longest) {
  std::string line;
  for (const char32_t character : code_points(trimmed(utf8)).value_or(U"").substr(0, longest))
    append_character(line, is_control(character) ? U' ' : character);
  return std::string(trimmed(line));
}

std::optional<std::chrono::year_month_day> parse_date(std::string_view text) {
  std::array<unsigned, 3> parts{};
  for (unsigned& part : parts) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    part = parse_number<unsigned>(text.substr(0, digits)).value_or(0);
    text.remove_prefix(std::min(digits + 1, text.size()));
  }
  const auto [year, month, day] = parts;
  if (year < 1900 || year > 9999 || month > 12 || day > 31) return std::nullopt;
  const auto date =
      std::chrono::year(static_cast<int>(year)) / std::chrono::month(month) / std::chrono::day(day);
  return date.ok() ? std::optional(date) : std::nullopt;
}

void append_json_string(std::string& json, std::string_view utf8) {
  const auto needs_escape = [](unsigned char c) { return c < 0x20 || c == '"' || c == '\\'; };
  if (std::ranges::any_of(utf8, needs_escape)) {
    json += boost::json::serialize(boost::json::string_view(utf8));
  } else {
    json += '"';
    json += utf8;
    json += '"';
  }
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpaces) + 1 - first);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos;
       end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

bool eat(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace parlor
