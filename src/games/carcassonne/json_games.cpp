#include "games/carcassonne/json_games.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "core/json_reader.h"
#include "core/text.h"
#include "games/carcassonne/rules.h"
#include "games/carcassonne/save.h"
#include "games/carcassonne/turn_list.h"

namespace parlor::carcassonne {
namespace {

namespace json = boost::json;

Record game_at(const json::value& value, int line, const std::string& place = {}) {
  Record record{.rules = &rules()};
  try {
    const Item game(&value, "the game");
    const bool is_saved = game.find("turns") == nullptr && game.find("setup") != nullptr;
    record = is_saved ? read_save(game) : read_turn_list(game);
  } catch (const BadGame& bad) {
    record.entries.push_back({.check = [why = std::string(bad.what())](const Game&) -> Checked<> {
      return refuse(Code::kMalformed, why);
    }});
  }
  record.first_line = record.last_line = line;
  for (Record::Entry& entry : record.entries) {
    entry.line = line;
    if (!place.empty())
      entry.place = entry.place.empty() ? place : fmt::format("{}, {}", place, entry.place);
  }
  return record;
}

}  // namespace

std::string keyword(std::string_view typed) { return std::string(trimmed(folded(typed))); }

Item::Item(const json::value* value, std::string place) : place_(std::move(place)) {
  static const json::object empty;
  object_ = value != nullptr ? value->if_object() : &empty;
  if (object_ == nullptr) fail("it is not a JSON object");
}

void Item::fail(std::string_view why) const { throw BadGame(fmt::format("{}: {}", place_, why)); }

const json::value* Item::find(std::string_view name) const {
  const json::value* value = object_->if_contains(name);
  return value == nullptr || value->is_null() ? nullptr : value;
}

Item Item::part(std::string_view name) const {
  const json::value* value = find(name);
  if (value != nullptr && !value->is_object()) fail_type(*value, name);
  return {value, place_};
}

void Item::allow_only(std::span<const std::string_view> known) const {
  for (const auto& field : *object_) {
    if (std::ranges::count(known, std::string_view(field.key())) == 0)
      fail(in_quotes(field.key()) + " is not supported");
  }
}

const json::array& Item::array(std::string_view name) const {
  if (!present(name).is_array()) fail(in_quotes(name) + " is not a list");
  // The longest of use is a save's replay, with a few entries for each tile.
  constexpr std::size_t kLongestList = 2000;
  if (present(name).get_array().size() > kLongestList)
    fail(fmt::format("{} has more than {} entries", in_quotes(name), kLongestList));
  return present(name).get_array();
}

const json::value& Item::present(std::string_view name) const {
  const json::value* value = find(name);
  if (value == nullptr) fail(in_quotes(name) + " is missing");
  return *value;
}

void Item::fail_type(const json::value& value, std::string_view name) const {
  fail(fmt::format(
      "{} cannot be {}", in_quotes(name),
      in_quotes(value.is_string() ? std::string(value.get_string()) : json::serialize(value))));
}

void Item::read(const json::value& value, std::string_view name, bool& into) const {
  const std::string word = value.is_string() ? keyword(value.get_string()) : "";
  if (!value.is_bool() && word != "true" && word != "false") fail_type(value, name);
  into = value.is_bool() ? value.get_bool() : word == "true";
}

void Item::read(const json::value& value, std::string_view name, int& into) const {
  boost::system::error_code error;
  into = value.to_number<int>(error);
  if (!error) return;
  const auto typed = value.is_string() ? parse_number<int>(trimmed(plain_typed(value.get_string())))
                                       : std::nullopt;
  if (!typed) fail_type(value, name);
  into = *typed;
}

void Item::read(const json::value& value, std::string_view name, std::optional<int>& into) const {
  if (!value.is_null()) read(value, name, into.emplace());
}

void Item::read(const json::value& value, std::string_view name, std::string& into) const {
  if (!value.is_string()) fail_type(value, name);
  into = value.get_string();
}

bool has_json_key(std::string_view text, std::string_view key) {
  text = trimmed(text);
  if (eat(text, "[")) text = trimmed(text);
  if (!eat(text, "{") || !trimmed(text).starts_with('"')) return false;
  const std::string quoted = fmt::format("\"{}\"", key);
  for (std::size_t at = text.find(quoted); at != std::string_view::npos; at = text.find(quoted)) {
    text = trimmed(text.substr(at + quoted.size()));
    if (text.starts_with(':')) return true;
  }
  return false;
}

Checked<> read_json_games(std::string_view text, const std::function<void(const Record&)>& found) {
  int line = 1;
  const auto pass = [&](std::size_t length) {
    line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  };
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  while (!text.empty()) {
    pass(text.find_first_not_of(" \t\r\n"));
    const int first_line = line;
    const auto [value, length, error, excess] = read_leading_json(text);
    pass(length);
    if (!excess.empty())
      return refuse(Code::kTooLarge, fmt::format("line {}: the JSON {}", line, excess));
    if (error)
      return refuse(Code::kMalformed,
                    fmt::format("line {}: this is not valid JSON: {}", line, error.message()));
    if (!value.is_array()) found(game_at(value, first_line));
    for (std::size_t i = 0; value.is_array() && i < value.get_array().size(); ++i) {
      found(game_at(value.get_array()[i], first_line, fmt::format("game {}", i + 1)));
    }
  }
  return {};
}

}  // namespace parlor::carcassonne
