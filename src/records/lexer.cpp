#include "records/lexer.h"

#include <algorithm>

#include "base/text.h"
#include "engine/match.h"
#include "records/limits.h"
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

bool consume_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes,
                             [&text](std::string_view one) { return consume_prefix(text, one); });
}

bool consume_double_quote(std::string_view& text) {
  return consume_any(text, {"\"", "\u201C", "\u201D", "\u201E", "\uFF02"});
}

/// Reads a value in straight, curly or full-width quotes, and leaves its escapes in it.
std::optional<std::string> consume_tag_value(std::string_view& rest) {
  const bool straight = consume_prefix(rest, "\"");
  if (!straight && !consume_double_quote(rest)) return std::nullopt;
  std::string value;
  while (!rest.empty()) {
    if (straight ? consume_prefix(rest, "\"") : consume_double_quote(rest)) return value;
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
std::optional<RecordToken> consume_tag(std::string_view& rest) {
  skip_spaces(rest);
  std::string name;
  while (!rest.empty() &&
         (is_lower(rest[0]) || is_upper(rest[0]) || is_digit(rest[0]) || rest[0] == '_')) {
    name += rest.front();
    rest.remove_prefix(1);
  }
  skip_spaces(rest);
  auto value = consume_tag_value(rest);
  skip_spaces(rest);
  if (name.empty() || !value || !consume_any(rest, {"]", "\uFF3D"})) return std::nullopt;
  return RecordToken{Type::kTag, std::move(name), *std::move(value)};
}

/// Reads up to a separator that is not in quotes.
std::optional<std::string> consume_word(std::string_view& rest) {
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

/// Reads `12.`, `12...` or `12)`.
std::optional<RecordToken> consume_move_number(std::string_view& rest) {
  const std::size_t digits = rest.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos || rest.starts_with("0.5")) return {};
  const std::size_t end = std::min(rest.find_first_not_of(".)", digits), rest.size());
  if (end == digits) return {};
  RecordToken number{Type::kNumber, std::string(rest.substr(0, digits)),
                     std::string(rest.substr(digits, end - digits))};
  rest.remove_prefix(end);
  return number;
}

/// Strips a final `!` or `?`. Returns an empty text for a bare number, a glyph such as `$14`, an
/// evaluation such as `+-`, a table's rule or the label of a result.
std::string_view strip_annotations(std::string_view word) {
  while (word.ends_with('!') || word.ends_with('?')) word.remove_suffix(1);
  const auto only = [word](std::string_view marks) {
    return word.find_first_not_of(marks) == std::string_view::npos;
  };
  const bool evaluation = word == "\u00B1" || word == "\u2213" || word == "\u221E";
  const bool label = word == "Result" || word == "Result:" || word == "result:";
  return only("0123456789$.") || only("+-=/_:") || evaluation || label ? "" : word;
}

/// People write `b2W - b4N` and `1 : 0`, and input methods type their own full stop and comma.
std::string normalize_punctuation(std::string_view text) {
  std::string normal;
  for (std::string_view rest = text; !rest.empty();) {
    if (rest.starts_with('"') && rest.substr(1).starts_with(kReshuffle)) {
      // A contribution may be a dash.
      const std::string_view sources = rest.substr(0, rest.find('"', 1));
      normal += sources;
      rest.remove_prefix(sources.size());
    } else if (rest.starts_with(" - ") || rest.starts_with(" : ")) {
      normal += rest[1];
      rest.remove_prefix(3);
    } else if (consume_prefix(rest, "\u3002")) {
      normal += '.';
    } else if (consume_prefix(rest, "\u3001")) {
      normal += ',';
    } else {
      normal += rest.front();
      rest.remove_prefix(1);
    }
  }
  return normal;
}

/// Reads a result such as `(1-0)`, which would otherwise be taken for a variation.
std::optional<RecordToken> consume_parenthesized_result(std::string_view& rest) {
  constexpr std::size_t kMaxLength = std::string_view("(1/2-1/2)").size();
  const std::size_t end = rest.substr(0, kMaxLength).find(')');
  if (!rest.starts_with('(') || end == std::string_view::npos) return std::nullopt;
  const std::string_view result = parse_result(rest.substr(1, end - 1));
  if (result.empty()) return std::nullopt;
  rest.remove_prefix(end + 1);
  return RecordToken{Type::kResult, std::string(result)};
}

/// Reads the tags at the start of a line. They are not normalised, since they hold names.
Result<std::vector<RecordToken>> consume_tags(std::string_view& line) {
  std::vector<RecordToken> tags;
  for (skip_spaces(line); consume_any(line, {"[", "\uFF3B"}); skip_spaces(line)) {
    const std::string_view whole = line;
    auto tag = consume_tag(line);
    if (!tag) {
      return refuse(Code::kMalformed, tr("{text} is not a tag, which is written [Name \"value\"]",
                                         in_quotes("[" + std::string(whole))));
    }
    tags.push_back(*std::move(tag));
  }
  return tags;
}

/// Reads a move number, a result or a word, and appends it unless it is only an annotation.
Result<> consume_token(std::string_view& rest, std::vector<RecordToken>& tokens) {
  if (rest.starts_with(')'))
    return refuse(Code::kMalformed, tr("a parenthesis closes no variation"));
  if (auto number = consume_move_number(rest)) {
    tokens.push_back(*std::move(number));
    return {};
  }
  const auto word = consume_word(rest);
  if (!word) return refuse(Code::kMalformed, tr("a quotation mark is not closed"));
  if (const auto result = parse_result(*word); !result.empty()) {
    tokens.push_back({Type::kResult, std::string(result)});
  } else if (const auto bare = strip_annotations(*word); !bare.empty()) {
    tokens.push_back({Type::kWord, std::string(bare)});
  }
  return {};
}

/// Reads one escape that `escape_controls` wrote.
std::optional<char32_t> consume_control_escape(std::string_view& text) {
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

std::string unescape(std::string_view text, int format) {
  std::string normal;
  while (!text.empty()) {
    if (text.front() != '\\') {
      const std::string_view run = text.substr(0, text.find('\\'));
      normal += run;
      text.remove_prefix(run.size());
    } else if (consume_prefix(text, "\\n")) {
      normal += '\n';
    } else if (consume_prefix(text, "\\r")) {
      normal += '\r';
    } else if (const auto control =
                   format >= kFormatWithEscapes ? consume_control_escape(text) : std::nullopt) {
      append_character(normal, *control);
    } else {
      if (text.starts_with("\\\"") || text.starts_with("\\\\")) text.remove_prefix(1);
      normal += text.front();
      text.remove_prefix(1);
    }
  }
  return normal;
}

std::string_view parse_result(std::string_view word) {
  if (word.ends_with('.')) word.remove_suffix(1);
  if (word == "1-0" || word == "1:0") return "1-0";
  if (word == "0-1" || word == "0:1") return "0-1";
  if (word == "1/2-1/2" || word == "1/2:1/2" || word == "1/2" || word == "0.5-0.5")
    return "1/2-1/2";
  return word == "*" ? "*" : "";
}

bool RecordLexer::skip_commentary(std::string_view& rest) {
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
  if (!in_commentary() && is_fence(line)) return {};
  auto tokens = in_commentary() ? Result<std::vector<RecordToken>>() : consume_tags(line);
  if (!tokens) return tokens;

  const std::string normal = normalize_punctuation(normalize_typed(line));
  for (std::string_view rest = normal; !rest.empty();) {
    const bool line_comment = rest.starts_with(';') || rest.starts_with("//") ||
                              (rest.size() == normal.size() && (rest[0] == '#' || rest[0] == '%'));
    if (line_comment && !in_comment_) break;
    if (auto result = in_commentary() ? std::nullopt : consume_parenthesized_result(rest)) {
      tokens->push_back(*std::move(result));
    } else if (!skip_commentary(rest) && !consume_any(rest, {" ", "\t", ",", "|"})) {
      if (const auto taken = consume_token(rest, *tokens); !taken) return propagate(taken);
    } else if (variation_depth_ > kMaxNesting) {
      return refuse(Code::kTooLarge,
                    tr("variations are nested more than {limit} deep", kMaxNesting));
    }
  }
  return tokens;
}

}  // namespace parlor
