#include "records/markup.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.h"

namespace parlor {
namespace {

std::string_view first_line_of(std::string_view text) { return text.substr(0, text.find('\n')); }

std::string_view take_utf8_character(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
    ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

/// What a character would be on a plain keyboard.
std::string on_keyboard(std::string_view character) {
  const std::string plain = normalize_typed(character);
  // Some ligatures stand for whole words, which would swell the text tenfold.
  return plain.size() <= character.size() ? plain : std::string(character);
}

/// Whether it takes more characters to tell what an opening begins.
bool is_undecided(std::string_view opening) {
  constexpr std::size_t kEnough = 128;
  if (opening.starts_with('<')) return opening.size() < std::string_view("<!--").size();
  if (opening.size() >= kEnough) return false;
  opening.remove_prefix(std::min(opening.find_first_not_of('['), opening.size()));
  if (!consume_prefix(opening, "{\"")) return opening.empty() || opening == "{";
  return opening.find('"') == std::string_view::npos || opening.find('"') + 1 == opening.size();
}

/// The first few characters that are not white space, if the first line has any.
std::string opening_of(std::string_view text) {
  constexpr std::size_t kFurthest = 1024;
  text = text.substr(0, kFurthest);
  std::string opening;
  while (!text.empty() && is_undecided(opening) && (!opening.empty() || text[0] != '\n'))
    opening += trimmed(on_keyboard(take_utf8_character(text)));
  return opening;
}

/// An object shows by its first key, since a record's comments have braces too.
bool begins_json(std::string_view opening) {
  if (opening.find_first_not_of('[') > kMaxNesting) return opening.size() > kMaxNesting;
  opening.remove_prefix(opening.find_first_not_of('['));
  if (!consume_prefix(opening, "{\"")) return false;
  return opening.substr(std::min(opening.find('"'), opening.size())).starts_with("\":");
}

/// An opening may go on over several lines. So that a file of nothing else is not read again and
/// again, each look beyond the first line that finds nothing uses up one of `looks_left`.
bool begins_markup(std::string_view text, int& looks_left) {
  std::string opening = opening_of(first_line_of(text));
  if (!opening.empty() && is_undecided(opening) && looks_left > 0) {
    opening = opening_of(text);
    if (!begins_json(opening)) --looks_left;
  }
  if (opening.starts_with("<!--")) return std::ranges::count(first_line_of(text), '<') > 1;
  if (!opening.starts_with('<')) return begins_json(opening);
  // Not an arrow, as in the transcript of a connection.
  return opening.size() > 1 &&
         (is_lower(to_lower(opening[1])) || opening[1] == '?' || opening[1] == '!');
}

/// Copies lines into a `Markup`, and follows how deep they nest.
class MarkupCopier {
 public:
  explicit MarkupCopier(Markup& markup) : markup_(&markup) {}

  /// False once the nesting is too deep.
  bool copy(std::string_view line) {
    while (!line.empty() && depth_ <= kMaxNesting) {
      const char c = line.front();
      if (c == '"' || (c == '\'' && !markup_->is_json)) {
        copy_quoted(line);
      } else if (static_cast<unsigned char>(c) < 0x80) {
        line.remove_prefix(1);
        put(c, line);
      } else if (const std::string plain = take_plain(line); plain == "\"") {
        copy_curly_quoted(line);
      } else {
        for (const char part : plain) put(part, line);
      }
    }
    return depth_ <= kMaxNesting;
  }

 private:
  std::string take_plain(std::string_view& line) {
    const auto [known, is_new] = plain_.try_emplace(take_utf8_character(line));
    if (is_new) known->second = on_keyboard(known->first);
    return known->second;
  }

  void put(char c, std::string_view after) {
    markup_->text += c;
    if (markup_->is_json) {
      if (c == '[' || c == '{') ++depth_;
      if (c == ']' || c == '}') --depth_;
    } else if (c == '<' && !after.starts_with('!') && !after.starts_with('?')) {
      depth_ += after.starts_with('/') ? -1 : 1;
    } else if (c == '/' && after.starts_with('>')) {
      --depth_;
    }
  }

  void copy_quoted(std::string_view& line) {
    std::size_t end = 1;
    while (end < line.size() && line[end] != line[0])
      end += markup_->is_json && line[end] == '\\' ? 2 : 1;
    end = std::min(end + 1, line.size());
    markup_->text += line.substr(0, end);
    line.remove_prefix(end);
  }

  /// What stands between the marks may be a name, and is kept as it is.
  void copy_curly_quoted(std::string_view& line) {
    markup_->text += '"';
    for (bool escaped = false; !line.empty();) {
      const std::string_view before = line;
      const std::string plain = take_plain(line);
      markup_->text += plain == "\"" ? "\"" : before.substr(0, before.size() - line.size());
      if (plain == "\"" && !escaped) return;
      escaped = plain == "\\" && !escaped;
    }
  }

  Markup* markup_;
  /// Normalising is slow, and a file has few different characters.
  std::unordered_map<std::string_view, std::string> plain_;
  int depth_ = 0;
};

}  // namespace

bool is_fence(std::string_view line) {
  return trimmed(line).starts_with("```") || trimmed(line).starts_with("~~~");
}

std::optional<Markup> find_markup(std::string_view file) {
  std::string_view rest = file;
  int looks_left = 1000;
  while (!begins_markup(rest, looks_left)) {
    if (rest.find('\n') == std::string_view::npos) return std::nullopt;
    rest.remove_prefix(rest.find('\n') + 1);
  }
  Markup markup{.heading = file.substr(0, file.size() - rest.size()),
                .is_json = !opening_of(rest).starts_with('<')};
  markup.text.reserve(file.size());
  // Spaces keep the count of bytes, by which a fault in XML is found.
  for (const char c : markup.heading) markup.text += c == '\n' ? c : ' ';

  MarkupCopier copier(markup);
  for (bool in_prose = false; !rest.empty();) {
    const std::string_view line = first_line_of(rest);
    in_prose = is_fence(line) || (in_prose && !begins_markup(rest, looks_left));
    if (in_prose || trimmed(line).starts_with('#') || trimmed(line).starts_with("//")) {
      markup.text.append(line.size(), ' ');
    } else if (!copier.copy(line)) {
      markup.verdict =
          refuse(Code::kTooLarge, fmt::format("line {}: the {} is nested more than {} deep",
                                              std::ranges::count(markup.text, '\n') + 1,
                                              markup.is_json ? "JSON" : "XML", kMaxNesting));
      break;
    }
    rest.remove_prefix(line.size());
    if (consume_prefix(rest, "\n")) markup.text += '\n';
  }
  return markup;
}

}  // namespace parlor
