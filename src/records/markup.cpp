#include "records/markup.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_map>

#include "base/text.h"

namespace parlor {
namespace {

std::string_view first_line_of(std::string_view text) { return text.substr(0, text.find('\n')); }

std::string_view consume_utf8_character(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
    ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

/// Returns the character that a plain keyboard would have typed.
std::string normalize_character(std::string_view character) {
  const std::string normal = normalize_typed(character);
  // Some ligatures stand for whole words, and would make the text ten times as long.
  return normal.size() <= character.size() ? normal : std::string(character);
}

/// Whether `prefix` is too short to tell if it begins JSON or XML.
bool needs_more_characters(std::string_view prefix) {
  constexpr std::size_t kMaxPrefixLength = 128;
  if (prefix.starts_with('<')) return prefix.size() < std::string_view("<!--").size();
  if (prefix.size() >= kMaxPrefixLength) return false;
  prefix.remove_prefix(std::min(prefix.find_first_not_of('['), prefix.size()));
  if (!consume_prefix(prefix, "{\"")) return prefix.empty() || prefix == "{";
  return prefix.find('"') == std::string_view::npos || prefix.find('"') + 1 == prefix.size();
}

/// Returns the first few characters that are not white space, if the first line has any.
std::string prefix_without_spaces(std::string_view text) {
  constexpr std::size_t kMaxLookahead = 1024;
  text = text.substr(0, kMaxLookahead);
  std::string prefix;
  while (!text.empty() && needs_more_characters(prefix) && (!prefix.empty() || text[0] != '\n'))
    prefix += trimmed(normalize_character(consume_utf8_character(text)));
  return prefix;
}

/// An object is recognised by its first key, since a record's comments have braces too.
bool begins_json(std::string_view prefix) {
  if (prefix.find_first_not_of('[') > kMaxNesting) return prefix.size() > kMaxNesting;
  prefix.remove_prefix(prefix.find_first_not_of('['));
  if (!consume_prefix(prefix, "{\"")) return false;
  return prefix.substr(std::min(prefix.find('"'), prefix.size())).starts_with("\":");
}

/// The first key may span several lines. Each look beyond the first line that finds nothing uses up
/// one of `lookaheads_left`, so that a file of such lines is not read over and over.
bool begins_markup(std::string_view text, int& lookaheads_left) {
  std::string prefix = prefix_without_spaces(first_line_of(text));
  if (!prefix.empty() && needs_more_characters(prefix) && lookaheads_left > 0) {
    prefix = prefix_without_spaces(text);
    if (!begins_json(prefix)) --lookaheads_left;
  }
  if (prefix.starts_with("<!--")) return std::ranges::count(first_line_of(text), '<') > 1;
  if (!prefix.starts_with('<')) return begins_json(prefix);
  // This excludes an arrow, as in the transcript of a connection.
  return prefix.size() > 1 &&
         (is_lower(to_lower(prefix[1])) || prefix[1] == '?' || prefix[1] == '!');
}

/// What the characters of JSON or XML mean for its nesting. These are tables, because a branch on
/// the text could not be predicted.
struct MarkupSyntax {
  /// Whether a character is ASCII and no quotation mark.
  std::array<bool, 256> is_plain{};
  /// For each character, the row of `changes` that applies to it.
  std::array<std::uint8_t, 256> rows{};
  /// By the next character.
  std::array<std::array<std::int16_t, 256>, 3> changes{};

  constexpr explicit MarkupSyntax(bool is_json) {
    for (int c = 0; c < 0x80; ++c) is_plain[c] = c != '"' && (is_json || c != '\'');
    changes[1].fill(1);
    if (is_json) {
      rows['['] = rows['{'] = 1;
      rows[']'] = rows['}'] = 2;
      changes[2].fill(-1);
    } else {
      rows['<'] = 1;
      changes[1]['!'] = changes[1]['?'] = 0;
      changes[1]['/'] = -1;
      rows['/'] = 2;
      changes[2]['>'] = -1;
    }
  }

  /// What a character adds to the depth.
  [[nodiscard]] int nesting(char c, char next) const {
    return changes[rows[static_cast<unsigned char>(c)]][static_cast<unsigned char>(next)];
  }
};

constexpr MarkupSyntax kJsonSyntax(true);
constexpr MarkupSyntax kXmlSyntax(false);

/// Copies lines into a `Markup`, and tracks how deep they nest.
class MarkupCopier {
 public:
  explicit MarkupCopier(Markup& markup)
      : markup_(&markup), syntax_(markup.is_json ? &kJsonSyntax : &kXmlSyntax) {}

  /// Returns false once the nesting is too deep.
  bool copy(std::string_view line) {
    for (copy_ascii(line); !line.empty() && depth_ <= kMaxNesting; copy_ascii(line)) {
      if (const std::string normal = consume_normalized(line); normal == "\"") {
        copy_curly_quoted(line);
      } else {
        markup_->text += normal;
        for (const char part : normal)
          depth_ += syntax_->nesting(part, line.empty() ? ' ' : line.front());
      }
    }
    return depth_ <= kMaxNesting;
  }

 private:
  std::string consume_normalized(std::string_view& line) {
    const auto [known, is_new] = normalized_.try_emplace(consume_utf8_character(line));
    if (is_new) known->second = normalize_character(known->first);
    return known->second;
  }

  /// Copies up to the first character outside quotation marks that is not ASCII, or until the
  /// nesting is too deep.
  void copy_ascii(std::string_view& line) {
    const MarkupSyntax& syntax = *syntax_;
    std::size_t end = 0;
    int depth = depth_;
    while (end < line.size() && depth <= kMaxNesting) {
      const char c = line[end];
      if (syntax.is_plain[static_cast<unsigned char>(c)]) [[likely]] {
        ++end;
        depth += syntax.nesting(c, end < line.size() ? line[end] : ' ');
      } else if (c == '"' || c == '\'') {
        end += quoted_length(line.substr(end));
      } else {
        break;
      }
    }
    depth_ = depth;
    markup_->text += line.substr(0, end);
    line.remove_prefix(end);
  }

  [[nodiscard]] std::size_t quoted_length(std::string_view line) const {
    std::size_t end = markup_->is_json ? 1 : std::min(line.find(line[0], 1), line.size());
    while (end < line.size() && line[end] != line[0]) end += line[end] == '\\' ? 2 : 1;
    return std::min(end + 1, line.size());
  }

  /// The text between the quotation marks may be a name, so it is not normalised.
  void copy_curly_quoted(std::string_view& line) {
    markup_->text += '"';
    for (bool escaped = false; !line.empty();) {
      const std::string_view before = line;
      const std::string normal = consume_normalized(line);
      markup_->text += normal == "\"" ? "\"" : before.substr(0, before.size() - line.size());
      if (normal == "\"" && !escaped) return;
      escaped = normal == "\\" && !escaped;
    }
  }

  Markup* markup_;
  const MarkupSyntax* syntax_;
  /// A cache, since normalising is slow and a file has few different characters.
  std::unordered_map<std::string_view, std::string> normalized_;
  int depth_ = 0;
};

}  // namespace

bool is_fence(std::string_view line) {
  return trimmed(line).starts_with("```") || trimmed(line).starts_with("~~~");
}

std::optional<Markup> find_markup(std::string_view file) {
  std::string_view rest = file;
  int lookaheads_left = 1000;
  while (!begins_markup(rest, lookaheads_left)) {
    if (rest.find('\n') == std::string_view::npos) return std::nullopt;
    rest.remove_prefix(rest.find('\n') + 1);
  }
  Markup markup{.heading = file.substr(0, file.size() - rest.size()),
                .is_json = !prefix_without_spaces(rest).starts_with('<')};
  markup.text.reserve(file.size());
  // Spaces preserve the byte offsets, by which the XML parser reports an error.
  for (const char c : markup.heading) markup.text += c == '\n' ? c : ' ';

  MarkupCopier copier(markup);
  for (bool in_prose = false; !rest.empty();) {
    const std::string_view line = first_line_of(rest);
    in_prose = is_fence(line) || (in_prose && !begins_markup(rest, lookaheads_left));
    if (in_prose || trimmed(line).starts_with('#') || trimmed(line).starts_with("//")) {
      markup.text.append(line.size(), ' ');
    } else if (!copier.copy(line)) {
      const auto line_number = std::ranges::count(markup.text, '\n') + 1;
      const Message cause = tr("{subject} is nested more than {limit} deep",
                               markup.is_json ? tr("the JSON") : tr("the XML"), kMaxNesting);
      markup.error = Refusal{Code::kTooLarge, tr("line {line}: {cause}", line_number, cause)};
      break;
    }
    rest.remove_prefix(line.size());
    if (consume_prefix(rest, "\n")) markup.text += '\n';
  }
  return markup;
}

}  // namespace parlor
