#include "base/text.h"

#include <fmt/format.h>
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

/// Removes one character from the front. An invalid byte is removed too, and returns nothing.
std::optional<char32_t> consume_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  if (length <= 0) return std::nullopt;
  return static_cast<char32_t>(character);
}

/// Removes and returns the whole text, unless it has a longer run of combining marks than any
/// script needs; the chunk then ends within that run. Normalisation sorts a run in quadratic time.
std::string_view consume_chunk(std::string_view& text) {
  constexpr int kMaxCombiningMarks = 32;
  const std::string_view whole = text;
  for (int run = 0; run < kMaxCombiningMarks && !text.empty();) {
    const auto character = static_cast<utf8proc_int32_t>(consume_character(text).value_or(0));
    const utf8proc_property_t* properties = utf8proc_get_property(character);
    const bool is_mark = properties->combining_class != 0 || properties->ignorable != 0 ||
                         properties->category == UTF8PROC_CATEGORY_MN ||
                         properties->category == UTF8PROC_CATEGORY_LM;
    run = is_mark ? run + 1 : 0;
  }
  return whole.substr(0, whole.size() - text.size());
}

std::string normalize_chunk(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return length < 0 ? std::string(text) : std::string(mapped, mapped + length);
}

std::string normalize_unicode(std::string_view text, int options) {
  std::string all;
  while (!text.empty()) all += normalize_chunk(consume_chunk(text), options);
  return all;
}

char32_t ascii_equivalent(char32_t character) {
  constexpr std::u32string_view kDashes = U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30FC";
  constexpr std::u32string_view kQuotes = U"\u201C\u201D\u201E\u201F";
  if (kDashes.find(character) != std::u32string_view::npos) return U'-';
  if (kQuotes.find(character) != std::u32string_view::npos) return U'"';
  if (character == U'\u2044') return U'/';
  if (character == U'\u00D7') return U'x';
  return character;
}

}  // namespace

void append_character(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string normalize_typed(std::string_view utf8) {
  if (std::ranges::all_of(utf8, [](unsigned char c) { return c < 0x80; })) return std::string(utf8);
  const std::string compatible = normalize_unicode(utf8, UTF8PROC_COMPAT | UTF8PROC_IGNORE);
  std::string result;
  for (std::string_view rest = compatible; !rest.empty();) {
    append_character(result, ascii_equivalent(consume_character(rest).value_or(U'\uFFFD')));
  }
  return result;
}

std::string to_nfc(std::string_view utf8) { return normalize_unicode(utf8, 0); }

std::string fold_case(std::string_view utf8) {
  return normalize_unicode(utf8, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::optional<std::u32string> code_points(std::string_view utf8) {
  std::u32string characters;
  while (!utf8.empty()) {
    const auto character = consume_character(utf8);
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
  constexpr int kMaxQuotedLength = 48;
  std::string shown = "\"";
  for (int count = 0; count < kMaxQuotedLength && !text.empty(); ++count) {
    const auto character = consume_character(text);
    append_character(shown, character && !is_control(*character) ? *character : U'\uFFFD');
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

std::string one_line(std::string_view utf8, std::size_t max_length) {
  std::string line;
  for (utf8 = trimmed(utf8); !utf8.empty() && max_length > 0; --max_length) {
    const char32_t character = consume_character(utf8).value_or(U'\uFFFD');
    append_character(line, is_control(character) ? U' ' : character);
  }
  return std::string(trimmed(line));
}

bool needs_escape(char32_t character) { return is_control(character) || character == U'\uFEFF'; }

std::string escape_controls(std::string_view text, std::string_view kept) {
  std::string escaped;
  escaped.reserve(text.size());
  while (!text.empty()) {
    if (const char c = text.front(); (c >= ' ' && c <= '~') || kept.find(c) != std::string::npos) {
      escaped += c;
      text.remove_prefix(1);
    } else if (const char32_t character = consume_character(text).value_or(U'\uFFFD');
               needs_escape(character)) {
      escaped += fmt::format("\\u{:04x}", std::uint32_t{character});
    } else {
      append_character(escaped, character);
    }
  }
  return escaped;
}

void append_json_escaped(std::string& json, std::string_view utf8) {
  static constexpr auto kIsSpecial = [] {
    std::array<bool, 256> special{};
    for (std::size_t c = 0; c < special.size(); ++c) special[c] = c < 0x20 || c == '"' || c == '\\';
    return special;
  }();
  if (std::ranges::none_of(utf8, [](unsigned char c) { return kIsSpecial[c]; })) {
    json += utf8;
    return;
  }
  const std::string quoted = boost::json::serialize(boost::json::string_view(utf8));
  json.append(quoted, 1, quoted.size() - 2);
}

void append_json_string(std::string& json, std::string_view utf8) {
  append_json_escaped(json += '"', utf8);
  json += '"';
}

std::string_view trimmed(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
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

bool consume_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace parlor
