#include "records/reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.h"
#include "records/lexer.h"
#include "records/limits.h"

namespace parlor {
namespace {

template <class Number>
Result<> read_number(const RecordToken& tag, Number& into) {
  const auto number = parse_number<Number>(trimmed(tag.value));
  if (!number) {
    return refuse(Code::kMalformed, fmt::format("the tag {} takes a whole number, not {}", tag.text,
                                                in_quotes(tag.value)));
  }
  into = *number;
  return {};
}

Result<> read_format_version(const RecordToken& tag, int& format) {
  if (auto read = read_number(tag, format); !read || format <= kRecordFormat) return read;
  return refuse(Code::kMalformed,
                fmt::format("the record has format {}, and this release reads up to format {}",
                            format, kRecordFormat));
}

std::string_view without_seat(std::string_view word) {
  return word.size() > 2 && is_digit(word[0]) && word[1] == ':' ? word.substr(2) : word;
}

bool says_resign(std::string_view word) {
  if (word.ends_with('.')) word.remove_suffix(1);
  return std::ranges::any_of(
      std::to_array<std::string_view>({"resign", "resigns", "resigned"}),
      [word](std::string_view form) { return std::ranges::equal(form, word, {}, {}, to_lower); });
}

Result<> check_size(const Record& record) {
  const auto excess = [](std::size_t most, std::string_view what) {
    return refuse(Code::kTooLarge, fmt::format("the game has more than {} {}", most, what));
  };
  if (record.entries.size() > kMostRecordEntries) return excess(kMostRecordEntries, "actions");
  if (record.tags.size() > kMostRecordTags) return excess(kMostRecordTags, "tags");
  if (record.setup.options.size() > kMostRecordTags) return excess(kMostRecordTags, "options");
  if (record.setup.contributions.size() > kMostRecordContributions)
    return excess(kMostRecordContributions, "contributions");
  return {};
}

/// Gathers tokens into games.
class Reader {
 public:
  Reader(Registry registry, const std::function<void(const Record&)>& found)
      : registry_(registry), found_(&found) {
    begin_game();
  }

  Result<> read_line(std::string_view text, int line) {
    if (text.size() > kLongestRecordLine)
      return refuse(Code::kTooLarge, "the line is longer than 1 MiB");
    if (!lexer_.in_aside()) {
      aside_line_ = line;
      if (record_.first_line == 0 && is_title(text)) return {};
    }
    const auto tokens = lexer_.read_line(text);
    if (!tokens) return propagate(tokens);
    for (const RecordToken& token : *tokens) {
      if (auto taken = take(token, line); !taken) return taken;
      if (auto fits = check_size(record_); !fits) return fits;
    }
    return {};
  }

  Result<> finish() {
    if (lexer_.in_aside()) {
      return refuse(Code::kMalformed,
                    fmt::format("line {}: a comment or variation is not closed", aside_line_));
    }
    end_game();
    if (games_ == 0) return refuse(Code::kMalformed, "there is no game in this file");
    return {};
  }

 private:
  void begin_game() {
    record_ = {};
    format_ = 1;
    tags_seen_.clear();
    set_rules(*registry_.front());
    number_.reset();
    after_dots_ = false;
    named_seat_.reset();
  }

  void set_rules(const Rules& rules) {
    record_.rules = &rules;
    if (!tags_seen_.contains("seats")) record_.setup.seats = rules.seats.usual;
  }

  void end_game() {
    if (!tags_seen_.empty() || !record_.entries.empty()) {
      ++games_;
      (*found_)(record_);
    }
    begin_game();
  }

  [[nodiscard]] std::optional<std::string> tidy(std::string_view word) const {
    if (record_.rules->notation.normalize == nullptr || parse_command(word))
      return std::string(word);
    return record_.rules->notation.normalize(word);
  }

  /// Prose above a game. A line with anything like a square in it is not prose, so that a mistyped
  /// first move is reported and not passed over.
  [[nodiscard]] bool is_title(std::string_view text) const {
    const std::string plain = normalize_typed(text);
    const bool numbered = !trimmed(plain).empty() && is_digit(trimmed(plain).front());
    const auto like_square = [numbered](char a, char b) {
      return is_lower(numbered ? to_lower(a) : a) && is_digit(b);
    };
    const bool like_tag = trimmed(plain).starts_with('[') || plain.find("\"]") != std::string::npos;
    if (like_tag || plain.find('{') != std::string::npos ||
        std::ranges::adjacent_find(plain, like_square) != plain.end()) {
      return false;
    }
    const auto tokens = RecordLexer().read_line(plain);
    if (!tokens) return tokens.error().code != Code::kTooLarge;
    return std::ranges::none_of(*tokens, [this](const RecordToken& token) {
      return tidy(without_seat(token.text)).has_value();
    });
  }

  [[nodiscard]] bool begins_another_game(const RecordToken& token) const {
    if (token.type == RecordToken::Type::kNumber) {
      // Some repeat the number before Black's move, even without the dots.
      return token.text == "1" && token.value.size() == 1 && record_.entries.size() > 1;
    }
    if (token.type != RecordToken::Type::kTag) return false;
    const std::string name = fold_case(token.text);
    const bool may_repeat = name.starts_with("option") || name == "contribution";
    return !record_.entries.empty() || (!may_repeat && tags_seen_.contains(name));
  }

  /// A number that skips means that a line was lost, and what follows may be legal by chance.
  Result<> take_number(const RecordToken& token) {
    const auto number = parse_number<std::int64_t>(token.text).value_or(-1);
    if (number_ && number != *number_ && number - 1 != *number_) {
      return refuse(Code::kMismatch,
                    fmt::format("move {} follows move {}", in_quotes(token.text), *number_));
    }
    number_ = number;
    after_dots_ = token.value.size() > 1;
    return {};
  }

  Result<> take(const RecordToken& token, int line) {
    if (begins_another_game(token)) end_game();
    if (record_.first_line == 0) record_.first_line = line;
    record_.last_line = line;
    if (token.type == RecordToken::Type::kWord)
      return take_word(format_ >= kFormatWithEscapes ? unescaped(token.text, format_) : token.text,
                       line);
    if (token.type == RecordToken::Type::kNumber) return take_number(token);
    if (token.type == RecordToken::Type::kTag) {
      tags_seen_.insert(fold_case(token.text));
      return take_tag({token.type, token.text, unescaped(token.value, format_)});
    }
    auto taken = take_result(token.text);
    if (taken) end_game();
    return taken;
  }

  /// As in `Black resigns` or `White: b4N`.
  [[nodiscard]] std::optional<Seat> seat_named(std::string_view word) const {
    if (word.ends_with(':')) word.remove_suffix(1);
    const auto& roles = record_.rules->seats.roles;
    const auto role = std::ranges::find_if(roles, [word](std::string_view name) {
      return std::ranges::equal(name, word, {}, to_lower, to_lower);
    });
    if (role == roles.end()) return std::nullopt;
    return static_cast<Seat>(role - roles.begin());
  }

  Result<> take_word(std::string_view word, int line) {
    if (const auto seat = seat_named(word); seat && !named_seat_) {
      named_seat_ = seat;
      return {};
    }
    Record::Entry entry{.seat = std::exchange(named_seat_, {}), .text = {}, .line = line};
    if (without_seat(word) != word) entry.seat = static_cast<Seat>(word[0] - '0');
    word = without_seat(word);
    if (says_resign(word)) word = name_of(Command::kResign);
    const auto tidied = tidy(word);
    if (!tidied && tags_seen_.empty() && record_.entries.empty()) {
      return refuse(Code::kMalformed,
                    fmt::format("{} begins neither a record nor a list of {} moves",
                                in_quotes(word), record_.rules->title));
    }
    entry.not_seat_0 = std::exchange(after_dots_, false);
    entry.text = tidied.value_or(std::string(word));
    if (!entry.text.empty()) record_.entries.push_back(std::move(entry));
    return {};
  }

  Result<> take_result(std::string_view stated) {
    const std::string_view result = parse_result(stated);
    if (result.empty()) {
      return refuse(
          Code::kMalformed,
          fmt::format("the result {} is none of 1-0, 0-1, 1/2-1/2 and *", in_quotes(stated)));
    }
    if (result == "*") return {};
    if (!record_.result.empty() && record_.result != result) {
      return refuse(Code::kMismatch, fmt::format("the record gives the result both as {} and as {}",
                                                 record_.result, result));
    }
    record_.result = result;
    return {};
  }

  Result<> take_tag(const RecordToken& tag) {
    const std::string name = fold_case(tag.text);
    const std::string plain(trimmed(normalize_typed(tag.value)));
    Setup& setup = record_.setup;
    if (name == "parlor") return read_format_version(tag, format_);
    if (name == "rules") return read_number(tag, setup.rules_version);
    if (name == "seats") return read_number(tag, setup.seats);
    if (name == "result") return take_result(plain);
    if (name == "game") {
      return find_rules(registry_, fold_case(plain)).map([this](const Rules* r) { set_rules(*r); });
    }
    if (name == "option" || name == "options") {
      set_option(setup.options, plain);
    } else if (name == "position" || name == "fen") {
      setup.position = plain;
    } else if (name == "secret") {
      setup.secret = tag.value;
    } else if (name == "contribution") {
      setup.contributions.push_back(tag.value);
    } else if (name == "commitment") {
      record_.commitment = fold_case(plain);
    } else if (name == "ending") {
      record_.ending = fold_case(plain);
    } else if (name == "scores") {
      record_.scores = plain;
    } else {
      record_.tags.emplace_back(tag.text, tag.value);
    }
    return {};
  }

  Registry registry_;
  const std::function<void(const Record&)>* found_;
  RecordLexer lexer_;
  Record record_;
  int format_ = 1;
  std::set<std::string> tags_seen_;
  std::optional<std::int64_t> number_;
  bool after_dots_ = false;
  std::optional<Seat> named_seat_;
  int games_ = 0;
  int aside_line_ = 0;
};

}  // namespace

Result<> read_own_format(std::string_view text, Registry registry,
                         const std::function<void(const Record&)>& found) {
  Reader reader(registry, found);
  int line = 0;
  for (const std::string_view content : split(text, '\n')) {
    auto read = reader.read_line(content, ++line);
    if (read) continue;
    read.error().message = fmt::format("line {}: {}", line, read.error().message);
    return read;
  }
  return reader.finish();
}

bool has_own_format(std::string_view text, const Rules& rules) {
  return std::ranges::any_of(split(text, '\n'), [&rules](std::string_view line) {
    if (line.size() > kLongestRecordLine) return false;
    int moves = 0;
    for (const auto& token : RecordLexer().read_line(line).value_or(std::vector<RecordToken>())) {
      if (token.type == RecordToken::Type::kTag) return true;
      if (token.type != RecordToken::Type::kWord) continue;
      if (rules.notation.normalize == nullptr || !rules.notation.normalize(token.text))
        return false;
      ++moves;
    }
    return moves > 0;
  });
}

std::string tag_value(const Tags& tags, std::string_view name) {
  const auto found = std::ranges::find_if(tags, [name](const auto& tag) {
    return std::ranges::equal(tag.first, name, {}, to_lower, to_lower);
  });
  return found == tags.end() ? "" : found->second;
}

}  // namespace parlor
