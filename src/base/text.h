#pragma once

#include <charconv>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"

namespace parlor {

void append_character(std::string& text, char32_t character);

/// Undoes what word processors and input methods do to ASCII: full-width letters, curly quotes,
/// dashes, and special or invisible spaces.
std::string normalize_typed(std::string_view utf8);

/// Normalises to Unicode NFC, so that texts which look the same have the same bytes.
std::string to_nfc(std::string_view utf8);

/// Returns a key that is equal for texts that differ only in case, width or invisible characters.
std::string fold_case(std::string_view utf8);

/// Returns nothing if the text is not valid UTF-8.
std::optional<std::u32string> code_points(std::string_view utf8);

/// Whether a character breaks a line, controls a terminal or reorders the text around it.
bool is_control(char32_t character);

/// Quotes a user's text for a message. It is shortened, and control characters are replaced.
std::string in_quotes(std::string_view text);

/// Trims a user's text, turns control characters into spaces, and keeps at most `max_length`
/// characters.
std::string one_line(std::string_view utf8, std::size_t max_length);

/// Whether `escape_controls` escapes a character: a control character or the byte-order mark.
bool needs_escape(char32_t character);

/// Makes text safe to print on a terminal. Control characters, except the ASCII ones in `kept`, are
/// written as in `\u001b`, so JSON keeps its meaning. Invalid UTF-8 becomes U+FFFD.
std::string escape_controls(std::string_view text, std::string_view kept = {});

void append_json_string(std::string& json, std::string_view utf8);
/// The same without the quotes.
void append_json_escaped(std::string& json, std::string_view utf8);

std::string_view trimmed(std::string_view text);

/// Keeps empty parts, so that joining them gives the text back.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Removes `prefix` from the front of `text`, and returns whether it was there.
bool consume_prefix(std::string_view& text, std::string_view prefix);

/// Returns nothing unless all of `text` is one number.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* const first = std::to_address(text.begin());
  const char* const last = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(first, last, number);
  if (error != std::errc() || stop != last) return std::nullopt;
  return number;
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace parlor
