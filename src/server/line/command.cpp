#include "server/line/command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>

#include "base/text.h"
#include "server/line/words.h"

namespace parlor::line {
namespace {

/// A SAX handler, since a parsed object would keep only one of several `entry` keys.
class GameLineHandler {
 public:
  using Error = boost::system::error_code;
  using Text = boost::json::string_view;
  static constexpr std::size_t max_array_size = SIZE_MAX;
  static constexpr std::size_t max_object_size = SIZE_MAX;
  static constexpr std::size_t max_string_size = SIZE_MAX;
  static constexpr std::size_t max_key_size = SIZE_MAX;

  GameLine line;

  static bool on_document_begin(Error&) { return true; }
  static bool on_document_end(Error&) { return true; }
  static bool on_array_begin(Error&) { return true; }
  static bool on_array_end(std::size_t, Error&) { return true; }
  static bool on_comment_part(Text, Error&) { return true; }
  static bool on_comment(Text, Error&) { return true; }
  static bool on_null(Error&) { return true; }

  bool on_object_begin(Error&) {
    path_.emplace_back();
    return true;
  }
  bool on_object_end(std::size_t, Error&) {
    if (in_entry() && entry_.contains("key")) line.properties[entry_["key"]] = entry_["value"];
    entry_.clear();
    path_.pop_back();
    return true;
  }

  bool on_key_part(Text part, std::size_t, Error&) { return gather(part); }
  bool on_string_part(Text part, std::size_t, Error&) { return gather(part); }
  bool on_number_part(Text part, Error&) { return gather(part); }
  bool on_key(Text last, std::size_t, Error&) {
    path_.back() = std::exchange(text_, {}).append(last);
    return true;
  }
  bool on_string(Text last, std::size_t, Error&) { return take(last); }
  bool on_int64(std::int64_t, Text last, Error&) { return take(last); }
  bool on_uint64(std::uint64_t, Text last, Error&) { return take(last); }
  bool on_double(double, Text last, Error&) { return take(last); }
  bool on_bool(bool value, Error&) { return take(value ? "true" : "false"); }

 private:
  [[nodiscard]] bool in_entry() const {
    return path_.size() == 3 && path_[0] == "properties" && path_[1] == "entry";
  }

  bool gather(Text part) {
    text_.append(part);
    return true;
  }

  bool take(Text last) {
    std::string value = std::exchange(text_, {}).append(last);
    if (path_.size() == 1 && path_[0] == "@action") {
      line.name = in_capitals(value);
    } else if (path_.size() == 2 && path_[0] == "properties") {
      line.properties[path_[1]] = std::move(value);
    } else if (in_entry()) {
      entry_[path_[2]] = std::move(value);
    }
    return true;
  }

  /// The key that is being read in each open object.
  std::vector<std::string> path_;
  std::map<std::string, std::string> entry_;
  std::string text_;
};

Result<std::string> fill_in(std::string_view pattern, const GameLine& line) {
  std::vector<std::string_view> words;
  for (std::string_view word : split(pattern, ' ')) {
    if (!consume_prefix(word, "{")) {
      words.push_back(word);
      continue;
    }
    const std::string_view name = word.substr(0, word.find_first_of("?}"));
    if (const auto given = line.properties.find(name); given != line.properties.end()) {
      words.emplace_back(given->second);
    } else if (!word.ends_with("?}")) {
      return refuse(Code::kMalformed, plain("{} needs the property {}", line.name, name));
    }
  }
  return fmt::format("{}", fmt::join(words, " "));
}

Result<GameLine> parse_json_line(std::string_view line) {
  boost::json::basic_parser<GameLineHandler> parser{boost::json::parse_options()};
  boost::system::error_code error;
  if (parser.write_some(false, line.data(), line.size(), error) != line.size() || error) {
    return refuse(Code::kMalformed, plain("this is not one JSON object: {}",
                                          error ? error.message() : "more follows it"));
  }
  if (parser.handler().line.name.empty())
    return refuse(Code::kMalformed, plain("a command needs an \"@action\""));
  return parser.handler().line;
}

}  // namespace

Result<GameLine> parse_game_line(std::string_view line) {
  // A message keeps every character as it was typed.
  if (std::string_view rest = line; in_capitals(take_argument(rest)) == "MSG")
    return parse_message(rest);
  if (auto typed = parse_json_line(line); typed && typed->name == "MSG") return typed;
  // Examples copied from a web page come with curly quotes.
  const std::string plain = normalize_typed(line);
  return plain.starts_with('{') ? parse_json_line(plain) : GameLine{in_capitals(plain)};
}

Result<GameLine> parse_message(std::string_view rest) {
  GameLine message{"MSG"};
  std::string_view text = rest;
  const std::string audience = in_capitals(take_argument(rest));
  if (audience == "TEAM")
    return refuse(Code::kMalformed, plain("this server has no teams; see HELP"));
  if (audience == "USER") message.properties["user"] = take_argument(rest);
  if (audience == "ALL" || audience == "USER") text = rest;
  message.properties["text"] = text;
  return message;
}

Result<std::string> action_of(const Rules& rules, const GameLine& line) {
  if (line.name == "ACT") return fill_in("{action}", line);
  const auto command =
      std::ranges::find(rules.line_protocol.commands, line.name, &LineCommand::name);
  if (command != rules.line_protocol.commands.end()) return fill_in(command->pattern, line);
  return refuse(Code::kMalformed,
                plain("{} has no command {}; an action goes in ACT, as HELP shows", rules.title,
                      in_quotes(line.name)));
}

}  // namespace parlor::line
