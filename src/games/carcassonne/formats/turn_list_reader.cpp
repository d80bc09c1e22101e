#include <algorithm>

#include "base/text.h"
#include "games/carcassonne/formats/json_fields.h"
#include "games/carcassonne/formats/json_games.h"
#include "games/carcassonne/formats/turn.h"
#include "games/carcassonne/formats/turn_list.h"

namespace parlor::carcassonne {
namespace {

constexpr auto kOptionFields = std::to_array<std::string_view>(
    {"sets", "figures", "farmers", "tiny_city", "inn_cathedral", "goods"});
constexpr auto kTurnFields = std::to_array<std::string_view>(
    {"player", "tile", "garden", "discard", "x", "y", "rot", "meeple", "figure", "recall_abbot",
     "cells", "spots", "scores", "comment"});

/// Tiles are named in capitals.
std::string tile_keyword(std::string_view typed) {
  std::string name = keyword(typed);
  std::ranges::transform(name, name.begin(), to_upper);
  return name;
}

Figure figure_named(const JsonFields& fields, std::string_view name) {
  for (const Figure figure : kFigures) {
    if (name_of(figure) == keyword(name)) return figure;
  }
  fields.fail(tr("the figure {figure} is not supported", in_quotes(name)));
}

Edition read_edition(const boost::json::value* value) {
  const JsonFields options(value, tr("options"));
  options.allow_only(kOptionFields);
  const int tiny_city = options.get<int>("tiny_city").value_or(4);
  if (tiny_city != 2 && tiny_city != 4) options.fail(tr("tiny_city is 2 or 4"));
  Edition edition{.farmers = options.get<bool>("farmers").value_or(true),
                  .tiny_city = tiny_city == 2,
                  .inns_and_cathedrals = options.get<bool>("inn_cathedral").value_or(false),
                  .goods = options.get<bool>("goods").value_or(false)};
  auto sets = options.list<std::string>("sets").value_or(std::vector<std::string>{"base"});
  std::ranges::transform(sets, sets.begin(), keyword);
  for (const std::string& name : sets) {
    const auto* const set = std::ranges::find(kSetNames, name);
    if (set == kSetNames.end()) options.fail(tr("the set {set} is not supported", in_quotes(name)));
    if (std::ranges::count(sets, name) > 1) options.fail(tr("a set twice over is not supported"));
    edition.sets[set - kSetNames.begin()] = true;
  }
  if (std::ranges::count(sets, "base") == 0)
    options.fail(tr("a game without the base set is not supported"));
  for (const std::string& name :
       options.list<std::string>("figures").value_or(std::vector<std::string>())) {
    edition.figures[static_cast<std::size_t>(figure_named(options, name))] = true;
  }
  return edition;
}

Turn read_turn(const JsonFields& fields) {
  fields.allow_only(kTurnFields);
  Turn turn{.player = fields.get<int>("player"),
            .tile = tile_keyword(fields.require<std::string>("tile")),
            .garden = fields.get<bool>("garden").value_or(false),
            .discard = fields.get<bool>("discard").value_or(false),
            .cells = fields.get<int>("cells"),
            .spots = fields.list<int>("spots"),
            .scores = fields.list<int>("scores")};
  if (fields.get<int>("player").value_or(0) < 0) fields.fail(tr("players are counted from 0"));
  if (turn.spots) std::ranges::sort(*turn.spots);
  if (fields.find("figure") != nullptr && fields.find("meeple") == nullptr)
    turn.contradiction = tr("it names a figure, but no position");
  if (turn.discard && (fields.find("x") != nullptr || fields.find("meeple") != nullptr))
    turn.contradiction = tr("a discarded tile has no place and no follower");
  if (turn.discard) return turn;

  const int degrees = fields.require<int>("rot");
  if (degrees < 0 || degrees > 270 || degrees % 90 != 0)
    fields.fail(tr("\"rot\" is 0, 90, 180 or 270"));
  turn.place = {
      Action::Type::kPlace, {fields.require<int>("x"), fields.require<int>("y")}, degrees / 90};
  const auto position = fields.get<int>("meeple");
  if (fields.get<bool>("recall_abbot").value_or(false)) {
    if (position) fields.fail(tr("a turn places a figure or recalls the abbot, and not both"));
    turn.figure_action = {Action::Type::kRecall};
  } else if (position) {
    turn.figure_action = {
        .type = Action::Type::kMeeple,
        .position = *position,
        .figure = figure_named(fields, fields.get<std::string>("figure").value_or("follower"))};
  }
  return turn;
}

}  // namespace

bool is_turn_list(std::string_view text) { return has_json_key(text, "turns"); }

Record read_turn_list(const JsonFields& game) {
  for (const std::string_view option : kOptionFields) {
    if (game.find(option) != nullptr) game.fail(tr(R"("{field}" belongs in "options")", option));
  }
  const Edition edition = read_edition(game.find("options"));
  const std::string_view start = edition.start_tile().design().name;
  if (tile_keyword(game.get<std::string>("start").value_or(std::string(start))) != start)
    game.fail(tr("these sets start with the tile {tile}", start));
  const Ending ending{keyword(game.get<std::string>("end").value_or("")),
                      game.list<std::optional<int>>("final")};
  if (!ending.how.empty() && ending.how != "deck" && ending.how != "early" && ending.how != "none")
    game.fail(tr("\"end\" is deck, early or none"));
  const boost::json::array& items = game.array("turns");
  const int players = game.require<int>("players");
  if (players < 1) game.fail(tr("it has no players"));

  std::vector<Turn> turns;
  for (const boost::json::value& item : items)
    turns.push_back(read_turn(JsonFields(&item, tr("turn {number}", turns.size() + 1))));
  Record record = record_of_turns(edition, players, turns, ending);
  for (const auto& [field, tag] : {std::pair("id", "Id"), std::pair("origin", "Origin")}) {
    const boost::json::value* text = game.find(field);
    if (text != nullptr && text->is_string()) record.tags.emplace_back(tag, text->get_string());
  }
  return record;
}

}  // namespace parlor::carcassonne
