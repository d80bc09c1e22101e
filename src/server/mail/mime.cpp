#include "server/mail/mime.h"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"

namespace parlor {
namespace {

/// With a header's name, an encoded word's delimiters and one more character, this stays within 76
/// columns.
constexpr std::size_t kLongestEncodedWord = 42;
constexpr std::size_t kLongestPlainSubject = 68;
constexpr std::size_t kLongestBodyLine = 75;

std::string escaped_byte(char c) { return fmt::format("={:02X}", static_cast<unsigned char>(c)); }

bool is_printable_ascii(char c) { return c >= ' ' && c <= '~'; }

/// RFC 2047. Text that only looks encoded is encoded too, or a reader would decode it.
std::string header_text(std::string_view text) {
  if (text.size() <= kLongestPlainSubject && std::ranges::all_of(text, is_printable_ascii) &&
      text.find("=?") == std::string_view::npos) {
    return std::string(text);
  }
  std::vector<std::string> words(1);
  for (const char c : text) {
    const bool continues_character = (c & 0xC0) == 0x80;
    if (words.back().size() >= kLongestEncodedWord && !continues_character) words.emplace_back();
    if (is_lower(to_lower(c)) || is_digit(c)) {
      words.back() += c;
    } else {
      words.back() += c == ' ' ? "_" : escaped_byte(c);
    }
  }
  return fmt::format("=?utf-8?Q?{}?=", fmt::join(words, "?=\r\n =?utf-8?Q?"));
}

/// RFC 2045, section 6.7.
std::string quoted_printable(std::string_view text) {
  std::string encoded;
  for (const std::string_view line : split(text, '\n')) {
    std::size_t column = 0;
    for (const char& c : line) {
      const bool plain = is_printable_ascii(c) && c != '=' && (c != ' ' || &c != &line.back());
      const std::string piece = plain ? std::string(1, c) : escaped_byte(c);
      if (column + piece.size() > kLongestBodyLine) {
        encoded += "=\r\n";
        column = 0;
      }
      encoded += piece;
      column += piece.size();
    }
    encoded += "\r\n";
  }
  return encoded;
}

}  // namespace

std::string format_message(const Email& email, const std::string& from) {
  std::string message = fmt::format(
      "Date: {:%a, %d %b %Y %H:%M:%S} +0000\r\n"
      "From: Parlor <{}>\r\n"
      "To: <{}>\r\n"
      "Subject: {}\r\n"
      "Message-ID: <{}{}>\r\n"
      "Auto-Submitted: auto-generated\r\n"
      "MIME-Version: 1.0\r\n"
      "Content-Type: text/plain; charset=utf-8\r\n"
      "Content-Transfer-Encoding: quoted-printable\r\n",
      fmt::gmtime(email.created_at / kSecond), from, email.to.address, header_text(email.subject),
      email.message_id, from.substr(from.find('@')));
  if (!email.stop_url.empty()) {
    // RFC 8058.
    message += fmt::format(
        "List-Unsubscribe: <{}>\r\nList-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n",
        email.stop_url);
  }
  return message + "\r\n" + quoted_printable(email.body);
}

}  // namespace parlor
