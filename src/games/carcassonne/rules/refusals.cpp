#include "games/carcassonne/rules/refusals.h"

#include <fmt/format.h>

#include "base/text.h"

namespace parlor::carcassonne {
namespace {

Refused wrong_step(Phase phase) {
  if (phase == Phase::kDraw) return illegal("wrong_step", "a turn begins with drawing a tile");
  if (phase == Phase::kPlace) return illegal("wrong_step", "the drawn tile has to be placed first");
  return illegal("wrong_step", "the tile has been placed: put a follower on it, or end the turn");
}

Refused edge_mismatch(const State& state, const Action& action) {
  const Map::Opening& opening = *state.map().opening_at(action.cell);
  const auto offered = [&](Side side) { return state.tile().design().side(side, action.rotation); };
  Side side = 0;
  while (opening.needs(side).value_or(offered(side)) == offered(side)) ++side;
  return illegal("edge_mismatch",
                 fmt::format("the tile's {} would meet a {} to the {}", name_of(offered(side)),
                             name_of(opening.needs(side).value()), fold_case(kSideNames[side])));
}

Refused wrong_terrain(Figure figure) {
  constexpr std::array<std::string_view, kFigures.size()> kRules = {
      "only an abbot goes into a garden", "only an abbot goes into a garden",
      "the abbot goes only into a cloister or a garden",
      "the builder goes only on a road or into a city", "the pig goes only into a field"};
  return illegal("wrong_terrain", std::string(kRules[static_cast<std::size_t>(figure)]));
}

Refused no_figure(const State& state, Figure figure) {
  const std::string_view name = figure == Figure::kBig ? "big follower" : name_of(figure);
  return illegal("no_figure", state.edition().has(figure)
                                  ? fmt::format("you have no {} left", name)
                                  : fmt::format("this game has no {}", name));
}

std::string_view terrain_at(const State& state, int position) {
  return name_of(state.tile().design().segments[position - 1].terrain);
}

}  // namespace

Result<Action> read_action(const State& state, std::string_view text) {
  const auto action = parse_action(text);
  if (!action) {
    return illegal("unreadable", in_quotes(text) +
                                     " is not an action: write one like draw, place 0 1 R180, "
                                     "meeple 3, meeple 3 big, recall or end_turn");
  }
  const auto [x, y] = action->cell;
  switch (state.fault_of(*action)) {
    case Fault::kNone: break;
    case Fault::kWrongStep: return wrong_step(state.phase());
    case Fault::kCellTaken:
      return illegal("cell_taken", fmt::format("a tile already lies at {}, {}", x, y));
    case Fault::kNotBesideMap:
      return illegal("not_beside_map",
                     fmt::format("the cell {}, {} shares no edge with a tile", x, y));
    case Fault::kEdgeMismatch: return edge_mismatch(state, *action);
    case Fault::kRiverNotExtended:
      return illegal("river", "a river tile has to continue the river");
    case Fault::kRiverTurnsBack:
      return illegal("river", "the river may not bend the same way twice in a row");
    case Fault::kNoPosition:
      return illegal("no_position", fmt::format("this tile has no position {}", action->position));
    case Fault::kNoFigure: return no_figure(state, action->figure);
    case Fault::kWrongTerrain: return wrong_terrain(action->figure);
    case Fault::kNoFarmers: return illegal("no_farmers", "this game is played without farmers");
    case Fault::kOccupied:
      return illegal("occupied", fmt::format("that {} already holds a follower",
                                             terrain_at(state, action->position)));
    case Fault::kNoOwnFollower:
      return illegal("no_own_follower",
                     fmt::format("the {} needs a follower of yours in that {}",
                                 name_of(action->figure), terrain_at(state, action->position)));
    case Fault::kNoAbbotOut: return illegal("no_abbot", "you have no abbot on the map");
  }
  return *action;
}

}  // namespace parlor::carcassonne
