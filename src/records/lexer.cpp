#include "records/lexer.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "engine/match.h"
#include "records/markup.h"
#include "records/record.h"

namespace parlor {
namespace {

using Type = RecordToken::Type;

void skip_spaces(std::string_view& text) {
  while (consume_prefix(text, " ") || consume_prefix(text, "\t") ||
         consume_prefix(text, "\u00A0") || consume_prefix(text, "\u3000")) {
  }
}

bool eat_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes,
                             [&text](std::string_view one) { return consume_prefix(text, one); });
}

bool eat_double_quote(std::string_view& text) {
  return eat_any(text, {"\"", "\u201C", "\u201D", "\u201E", "\uFF02"});
}

/// A value in straight, curly or full-width quotes. It keeps its escapes.
std::optional<std::string> take_tag_value(std::string_view& rest) {
  const bool straight = consume_prefix(rest, "\"");
  if (!straight && !eat_double_quote(rest)) return std::nullopt;
  std::string value;
  while (!rest.empty()) {
    if (straight ? consume_prefix(rest, "\"") : eat_double_quote(rest)) return value;
    if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) {
      value += '\\';
      rest.remove_prefix(1);
    }
    value += rest.front();
    rest.remove_prefix(1);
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
  if (name.empty() || !value || !eat_any(rest, {"]", "\uFF3D"})) return std::nullopt;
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
           (quoted || std::string_view(" \t,|;{()").find(rest.front()) == std::string_view::npos));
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

/// Strips `!?` behind. A number, `$14`, a verdict such as `+-`, a ruled line or the label of a
/// result leaves nothing.
std::string_view without_marks(std::string_view word) {
  while (word.ends_with('!') || word.ends_with('?')) word.remove_suffix(1);
  const auto only = [word](std::string_view marks) {
    return word.find_first_not_of(marks) == std::string_view::npos;
  };
  const bool verdict = word == "\u00B1" || word == "\u2213" || word == "\u221E";
  const bool label = word == "Result" || word == "Result:" || word == "result:";
  return only("0123456789$.") || only("+-=/_:") || verdict || label ? "" : word;
}

/// People write `b2W - b4N` and `1 : 0`, and an input method gives its own stop and comma.
std::string with_plain_punctuation(std::string_view text) {
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    if (rest.starts_with('"') && rest.substr(1).starts_with(kReshuffle)) {
      // A contribution may be a dash.
      const std::string_view sources = rest.substr(0, rest.find('"', 1));
      plain += sources;
      rest.remove_prefix(sources.size());
    } else if (rest.starts_with(" - ") || rest.starts_with(" : ")) {
      plain += rest[1];
      rest.remove_prefix(3);
    } else if (consume_prefix(rest, "\u3002")) {
      plain += '.';
    } else if (consume_prefix(rest, "\u3001")) {
      plain += ',';
    } else {
      plain += rest.front();
      rest.remove_prefix(1);
    }
  }
  return plain;
}

/// Takes `(1-0)` off the front, which is no variation.
std::optional<RecordToken> take_bracketed_result(std::string_view& rest) {
  constexpr std::size_t kLongest = std::string_view("(1/2-1/2)").size();
  const std::size_t end = rest.substr(0, kLongest).find(')');
  if (!rest.starts_with('(') || end == std::string_view::npos) return std::nullopt;
  const std::string_view result = parse_result(rest.substr(1, end - 1));
  if (result.empty()) return std::nullopt;
  rest.remove_prefix(end + 1);
  return RecordToken{Type::kResult, std::string(result)};
}

/// Takes the tags off the front of a line. They are read as they are, since they hold names.
Result<std::vector<RecordToken>> take_tags(std::string_view& line) {
  std::vector<RecordToken> tags;
  for (skip_spaces(line); eat_any(line, {"[", "\uFF3B"}); skip_spaces(line)) {
    const std::string_view whole = line;
    auto tag = take_tag(line);
    if (!tag) {
      return refuse(Code::kMalformed,
                    fmt::format("{} is not a tag, which is written [Name \"value\"]",
                                in_quotes("[" + std::string(whole))));
    }
    tags.push_back(*std::move(tag));
  }
  return tags;
}

/// Takes a move number, a result or a word off the front, and adds it unless it is only a mark.
Result<> take_token(std::string_view& rest, std::vector<RecordToken>& tokens) {
  if (rest.starts_with(')')) return refuse(Code::kMalformed, "a parenthesis closes no variation");
  if (auto number = take_number(rest)) {
    tokens.push_back(*std::move(number));
    return {};
  }
  const auto word = take_word(rest);
  if (!word) return refuse(Code::kMalformed, "a quotation mark is not closed");
  if (const auto result = parse_result(*word); !result.empty()) {
    tokens.push_back({Type::kResult, std::string(result)});
  } else if (const auto bare = without_marks(*word); !bare.empty()) {
    tokens.push_back({Type::kWord, std::string(bare)});
  }
  return {};
}

/// Takes what `escape_controls` writes for one character off the front.
std::optional<char32_t> take_control_escape(std::string_view& text) {
  constexpr std::size_t kLength = std::string_view("\\u001b").size();
  if (!text.starts_with("\\u") || text.size() < kLength) return std::nullopt;
  std::uint16_t code = 0;
  const char* const end = &text[kLength - 1] + 1;
  if (std::from_chars(&text[2], end, code, 16).ptr != end || code == 0 || !needs_escape(code))
    return std::nullopt;
  text.remove_prefix(kLength);
  return code;
}

}  // namespace

std::string unescaped(std::string_view text, int format) {
  std::string plain;
  while (!text.empty()) {
    if (text.front() != '\\') {
      const std::string_view run = text.substr(0, text.find('\\'));
      plain += run;
      text.remove_prefix(run.size());
    } else if (consume_prefix(text, "\\n")) {
      plain += '\n';
    } else if (consume_prefix(text, "\\r")) {
      plain += '\r';
    } else if (const auto control =
                   format >= kFormatWithEscapes ? take_control_escape(text) : std::nullopt) {
      append_character(plain, *control);
    } else {
      if (text.starts_with("\\\"") || text.starts_with("\\\\")) text.remove_prefix(1);
      plain += text.front();
      text.remove_prefix(1);
    }
  }
  return plain;
}

std::string_view parse_result(std::string_view word) {
  if (word.ends_with('.')) word.remove_suffix(1);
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

Result<std::vector<RecordToken>> RecordLexer::read_line(std::string_view line) {
  if (!in_aside() && is_fence(line)) return {};
  auto tokens = in_aside() ? Result<std::vector<RecordToken>>() : take_tags(line);
  if (!tokens) return tokens;

  const std::string plain = with_plain_punctuation(normalize_typed(line));
  for (std::string_view rest = plain; !rest.empty();) {
    const bool line_comment = rest.starts_with(';') || rest.starts_with("//") ||
                              (rest.size() == plain.size() && (rest[0] == '#' || rest[0] == '%'));
    if (line_comment && !in_comment_) break;
    if (auto result = in_aside() ? std::nullopt : take_bracketed_result(rest)) {
      tokens->push_back(*std::move(result));
    } else if (!skip_aside(rest) && !eat_any(rest, {" ", "\t", ",", "|"})) {
      if (const auto taken = take_token(rest, *tokens); !taken) return propagate(taken);
    } else if (variation_depth_ > kMaxNesting) {
      return refuse(Code::kTooLarge,
                    fmt::format("variations are nested more than {} deep", kMaxNesting));
    }
  }
  return tokens;
}

}  // namespace parlor
