#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>
#include <boost/json/value.hpp>

#include "core/text.h"
#include "games/carcassonne/rules.h"
#include "games/carcassonne/turn.h"
#include "games/carcassonne/turn_list.h"

namespace parlor::carcassonne {
namespace {

namespace json = boost::json;

constexpr auto kOptionFields = std::to_array<std::string_view>(
    {"sets", "figures", "farmers", "tiny_city", "inn_cathedral", "goods"});
constexpr auto kTurnFields = std::to_array<std::string_view>(
    {"player", "tile", "garden", "discard", "x", "y", "rot", "meeple", "figure", "recall_abbot",
     "cells", "spots", "scores", "comment"});

/// Ends the reading of one game.
class BadList : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A JSON object whose fields must have the right type. A null counts as absent.
class Item {
 public:
  Item(const json::value* value, std::string place) : place_(std::move(place)) {
    if (value != nullptr && !value->is_object()) fail("it is not a JSON object");
    if (value != nullptr) object_ = &value->get_object();
  }

  [[noreturn]] void fail(std::string_view why) const {
    throw BadList(fmt::format("{}: {}", place_, why));
  }

  [[nodiscard]] const json::value* find(std::string_view name) const {
    const json::value* value = object_ != nullptr ? object_->if_contains(name) : nullptr;
    return value == nullptr || value->is_null() ? nullptr : value;
  }

  /// A misspelt field would go unchecked, and an unknown rule would be scored wrongly.
  void allow_only(std::span<const std::string_view> known) const {
    if (object_ == nullptr) return;
    for (const auto& field : *object_) {
      if (std::ranges::count(known, std::string_view(field.key())) == 0)
        fail(in_quotes(field.key()) + " is not supported");
    }
  }

  template <class T>
  [[nodiscard]] std::optional<T> get(std::string_view name) const {
    const json::value* value = find(name);
    return value != nullptr ? std::optional(as<T>(*value, name)) : std::nullopt;
  }

  template <class T>
  [[nodiscard]] T require(std::string_view name) const {
    if (find(name) == nullptr) fail(fmt::format("\"{}\" is missing", name));
    return as<T>(*find(name), name);
  }

  template <class T>
  [[nodiscard]] std::optional<std::vector<T>> list(std::string_view name) const {
    const json::value* value = find(name);
    if (value == nullptr) return std::nullopt;
    if (!value->is_array()) fail(fmt::format("\"{}\" is not a list", name));
    std::vector<T> items;
    for (const json::value& item : value->get_array()) items.push_back(as<T>(item, name));
    return items;
  }

 private:
  template <class T>
  [[nodiscard]] T as(const json::value& value, std::string_view name) const {
    if constexpr (std::is_same_v<T, const json::value*>) {
      return &value;
    } else if constexpr (std::is_same_v<T, std::optional<int>>) {
      return value.is_null() ? T() : as<int>(value, name);
    } else if constexpr (std::is_same_v<T, bool>) {
      if (value.is_bool()) return value.get_bool();
    } else if constexpr (std::is_same_v<T, int>) {
      boost::system::error_code error;
      if (const int number = value.to_number<int>(error); !error) return number;
    } else if (value.is_string()) {
      return std::string(value.get_string());
    }
    fail(fmt::format("\"{}\" cannot be {}", name, in_quotes(json::serialize(value))));
  }

  const json::object* object_ = nullptr;
  std::string place_;
};

Figure figure_named(const Item& item, std::string_view name) {
  for (const Figure figure : kFigures) {
    if (name_of(figure) == name) return figure;
  }
  item.fail(fmt::format("the figure {} is not supported", in_quotes(name)));
}

Edition read_edition(const json::value* value) {
  const Item options(value, "options");
  options.allow_only(kOptionFields);
  const int tiny_city = options.get<int>("tiny_city").value_or(4);
  if (tiny_city != 2 && tiny_city != 4) options.fail("tiny_city is 2 or 4");
  Edition edition{.farmers = options.get<bool>("farmers").value_or(true),
                  .tiny_city = tiny_city == 2,
                  .landmarks = options.get<bool>("inn_cathedral").value_or(false),
                  .goods = options.get<bool>("goods").value_or(false)};
  const auto sets = options.list<std::string>("sets").value_or(std::vector<std::string>{"base"});
  for (const std::string& name : sets) {
    const auto* const set = std::ranges::find(kSetNames, name);
    if (set == kSetNames.end())
      options.fail(fmt::format("the set {} is not supported", in_quotes(name)));
    if (std::ranges::count(sets, name) > 1) options.fail("a set twice over is not supported");
    edition.sets[set - kSetNames.begin()] = true;
  }
  if (std::ranges::count(sets, "base") == 0)
    options.fail("a game without the base set is not supported");
  for (const std::string& name :
       options.list<std::string>("figures").value_or(std::vector<std::string>())) {
    edition.figures[static_cast<std::size_t>(figure_named(options, name))] = true;
  }
  return edition;
}

Turn read_turn(const Item& item) {
  item.allow_only(kTurnFields);
  Turn turn{.player = item.get<int>("player"),
            .tile = item.require<std::string>("tile"),
            .garden = item.get<bool>("garden").value_or(false),
            .discard = item.get<bool>("discard").value_or(false),
            .cells = item.get<int>("cells"),
            .spots = item.list<int>("spots"),
            .scores = item.list<int>("scores")};
  if (item.get<int>("player").value_or(0) < 0) item.fail("players are counted from 0");
  if (turn.spots) std::ranges::sort(*turn.spots);
  if (item.find("figure") != nullptr && item.find("meeple") == nullptr)
    turn.contradiction = "it names a figure, but no position";
  if (turn.discard && (item.find("x") != nullptr || item.find("meeple") != nullptr))
    turn.contradiction = "a discarded tile has no place and no follower";
  if (turn.discard) return turn;

  const int degrees = item.require<int>("rot");
  if (degrees < 0 || degrees > 270 || degrees % 90 != 0) item.fail("\"rot\" is 0, 90, 180 or 270");
  turn.place = {
      Action::Type::kPlace, {item.require<int>("x"), item.require<int>("y")}, degrees / 90};
  const auto position = item.get<int>("meeple");
  if (item.get<bool>("recall_abbot").value_or(false)) {
    if (position) item.fail("a turn places a figure or recalls the abbot, and not both");
    turn.finish = {Action::Type::kRecall};
  } else if (position) {
    turn.finish = {
        .type = Action::Type::kMeeple,
        .position = *position,
        .figure = figure_named(item, item.get<std::string>("figure").value_or("follower"))};
  }
  return turn;
}

Record read_game(const json::value& value) {
  const Item game(&value, "the game");
  for (const std::string_view option : kOptionFields) {
    if (game.find(option) != nullptr)
      game.fail(fmt::format(R"("{}" belongs in "options")", option));
  }
  const Edition edition = read_edition(game.find("options"));
  const std::string_view start = edition.start_tile().design().name;
  if (game.get<std::string>("start").value_or(std::string(start)) != start)
    game.fail(fmt::format("these sets start with the tile {}", start));
  const Ending ending{game.get<std::string>("end").value_or(""),
                      game.list<std::optional<int>>("final")};
  if (!ending.how.empty() && ending.how != "deck" && ending.how != "early" && ending.how != "none")
    game.fail("\"end\" is deck, early or none");
  const auto items = game.list<const json::value*>("turns");
  if (!items) game.fail("\"turns\" is missing");
  const int players = game.require<int>("players");
  if (players < 1) game.fail("it has no players");

  std::vector<Turn> turns;
  for (const json::value* item : *items)
    turns.push_back(read_turn(Item(item, fmt::format("turn {}", turns.size() + 1))));
  Record record = record_of_turns(edition, players, turns, ending);
  for (const auto& [field, tag] : {std::pair("id", "Id"), std::pair("origin", "Origin")}) {
    const json::value* text = game.find(field);
    if (text != nullptr && text->is_string()) record.tags.emplace_back(tag, text->get_string());
  }
  return record;
}

/// A game that cannot be read does not stop those after it.
Record game_at(const json::value& value, int line, const std::string& place = {}) {
  Record record{.rules = &rules()};
  try {
    record = read_game(value);
  } catch (const BadList& bad) {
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

bool is_turn_list(std::string_view text) {
  text = trimmed(text);
  if (eat(text, "[")) text = trimmed(text);
  return eat(text, "{") && trimmed(text).starts_with('"') &&
         text.find("\"turns\"") != std::string_view::npos;
}

Checked<> read_turn_lists(std::string_view text, const std::function<void(const Record&)>& found) {
  int line = 1;
  const auto pass = [&](std::size_t length) {
    line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  };
  while (!trimmed(text).empty()) {
    pass(text.find_first_not_of(" \t\r\n"));
    json::stream_parser parser;
    boost::system::error_code error;
    const int first_line = line;
    pass(parser.write_some(text, error));
    if (!error && !parser.done()) parser.finish(error);
    if (error)
      return refuse(Code::kMalformed,
                    fmt::format("line {}: this is not valid JSON: {}", line, error.message()));
    const json::value value = parser.release();
    if (!value.is_array()) found(game_at(value, first_line));
    for (std::size_t i = 0; value.is_array() && i < value.get_array().size(); ++i) {
      found(game_at(value.get_array()[i], first_line, fmt::format("game {}", i + 1)));
    }
  }
  return {};
}

}  // namespace parlor::carcassonne
