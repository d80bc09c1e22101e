#include "core/record_lexer.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"

namespace parlor {
namespace {

using Type = RecordToken::Type;

void skip_spaces(std::string_view& text) {
  while (eat(text, " ") || eat(text, "\t") || eat(text, "\u00A0") || eat(text, "\u3000")) {
  }
}

/// A value in straight quotes, with backslash escapes, or in a word processor's curly ones.
std::optional<std::string> take_tag_value(std::string_view& rest) {
  const bool straight = eat(rest, "\"");
  if (!straight && !eat(rest, "\u201C") && !eat(rest, "\u201E")) return std::nullopt;
  std::string value;
  while (!rest.empty()) {
    if (straight ? eat(rest, "\"") : eat(rest, "\u201D") || eat(rest, "\u201C")) return value;
    if (eat(rest, "\\n")) {
      value += '\n';
    } else if (eat(rest, "\\r")) {
      value += '\r';
    } else {
      if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) rest.remove_prefix(1);
      value += rest.front();
      rest.remove_prefix(1);
    }
  }
  return std::nullopt;
}

/// Reads what follows a tag's opening bracket.
std::optional<RecordToken> take_tag(std::string_view& rest) {
  skip_spaces(rest);
  std::string name;
  while (!rest.empty() &&
         (is_lower(rest[0]) || is_upper(rest[0]) || is_digit(rest[0]) || rest[0] == '_')) {
    name += rest.front();
    rest.remove_prefix(1);
  }
  skip_spaces(rest);
  auto value = take_tag_value(rest);
  skip_spaces(rest);
  if (name.empty() || !value || !eat(rest, "]")) return std::nullopt;
  return RecordToken{Type::kTag, std::move(name), *std::move(value)};
}

/// Reads up to a separator that is not in quotes.
std::optional<std::string> take_word(std::string_view& rest) {
  std::string word;
  bool quoted = false;
  do {
    if (rest.front() == '"') {
      quoted = !quoted;
    } else {
      word += rest.front();
    }
    rest.remove_prefix(1);
  } while (!rest.empty() &&
           (quoted || std::string_view(" \t,;{()").find(rest.front()) == std::string_view::npos));
  if (quoted) return std::nullopt;
  return word;
}

/// Takes `12.`, `12...` or `12)` off the front.
std::optional<RecordToken> take_number(std::string_view& rest) {
  const std::size_t digits = rest.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos || rest.starts_with("0.5")) return {};
  const std::size_t end = std::min(rest.find_first_not_of(".)", digits), rest.size());
  if (end == digits) return {};
  RecordToken number{Type::kNumber, std::string(rest.substr(0, digits)),
                     std::string(rest.substr(digits, end - digits))};
  rest.remove_prefix(end);
  return number;
}

/// Strips `!?` behind. A number, `$14` or a dash alone leaves nothing.
std::string_view without_marks(std::string_view word) {
  while (word.ends_with('!') || word.ends_with('?')) word.remove_suffix(1);
  return word == "-" || word.find_first_not_of("0123456789$.") == std::string_view::npos ? ""
                                                                                         : word;
}

/// People write `b2W - b4N` and `1 - 0`.
std::string close_up_dashes(std::string_view text) {
  std::string closed;
  for (std::string_view rest = text; !rest.empty();) {
    if (eat(rest, " - ")) {
      closed += '-';
    } else {
      closed += rest.front();
      rest.remove_prefix(1);
    }
  }
  return closed;
}

}  // namespace

std::string_view parse_result(std::string_view word) {
  if (word == "1-0" || word == "1:0") return "1-0";
  if (word == "0-1" || word == "0:1") return "0-1";
  if (word == "1/2-1/2" || word == "1/2:1/2" || word == "1/2" || word == "0.5-0.5")
    return "1/2-1/2";
  return word == "*" ? "*" : "";
}

bool RecordLexer::skip_aside(std::string_view& rest) {
  const char c = rest.front();
  if (in_comment_ || c == '{') {
    in_comment_ = c != '}';
  } else if (c == '(') {
    ++variation_depth_;
  } else if (variation_depth_ == 0) {
    return false;
  } else if (c == ')') {
    --variation_depth_;
  }
  rest.remove_prefix(1);
  return true;
}

Checked<std::vector<RecordToken>> RecordLexer::read_line(std::string_view line) {
  std::vector<RecordToken> tokens;
  // Tags are read from the text as it is, since they hold names.
  for (skip_spaces(line); !in_aside() && eat(line, "["); skip_spaces(line)) {
    const std::string_view whole = line;
    auto tag = take_tag(line);
    if (!tag) {
      return refuse(Code::kMalformed,
                    fmt::format("{} is not a tag, which is written [Name \"value\"]",
                                in_quotes("[" + std::string(whole))));
    }
    tokens.push_back(*std::move(tag));
  }

  const std::string plain = close_up_dashes(plain_typed(line));
  for (std::string_view rest = plain; !rest.empty();) {
    const bool line_comment = rest.starts_with(';') || rest.starts_with("//") ||
                              (rest.size() == plain.size() && (rest[0] == '#' || rest[0] == '%'));
    if (line_comment && !in_comment_) break;
    if (skip_aside(rest) || eat(rest, " ") || eat(rest, "\t") || eat(rest, ",")) continue;
    if (rest.starts_with(')')) return refuse(Code::kMalformed, "a parenthesis closes no variation");
    if (auto number = take_number(rest)) {
      tokens.push_back(*std::move(number));
      continue;
    }
    const auto word = take_word(rest);
    if (!word) return refuse(Code::kMalformed, "a quotation mark is not closed");
    if (const auto result = parse_result(*word); !result.empty()) {
      tokens.push_back({Type::kResult, std::string(result)});
    } else if (const auto bare = without_marks(*word); !bare.empty()) {
      tokens.push_back({Type::kWord, std::string(bare)});
    }
  }
  return tokens;
}

}  // namespace parlor
