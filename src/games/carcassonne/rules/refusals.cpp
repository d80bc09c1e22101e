#include "base/text.h"
#include "games/carcassonne/rules/state.h"

namespace parlor::carcassonne {
namespace {

Message wrong_step(Phase phase) {
  if (phase == Phase::kDraw) return tr("a turn begins with drawing a tile");
  if (phase == Phase::kPlace) return tr("the drawn tile has to be placed first");
  return tr("the tile has been placed: put a follower on it, or end the turn");
}

Message edge_mismatch(const State& state, const Action& action) {
  const Map::OpenCell& open_cell = *state.map().open_cell_at(action.cell);
  const auto offered = [&](Side side) { return state.tile().design().side(side, action.rotation); };
  Side side = 0;
  while (open_cell.needs(side).value_or(offered(side)) == offered(side)) ++side;
  return tr("the tile's {own} would meet a {other} to the {side}", name_of(offered(side)),
            name_of(open_cell.needs(side).value()), fold_case(kSideNames[side]));
}

Message wrong_terrain(Figure figure) {
  if (figure == Figure::kAbbot) return tr("the abbot goes only into a cloister or a garden");
  if (figure == Figure::kBuilder) return tr("the builder goes only on a road or into a city");
  if (figure == Figure::kPig) return tr("the pig goes only into a field");
  return tr("only an abbot goes into a garden");
}

Message no_figure(const State& state, Figure figure) {
  const bool in_game = state.edition().has(figure);
  if (figure == Figure::kBig)
    return in_game ? tr("you have no big follower left") : tr("this game has no big follower");
  return in_game ? tr("you have no {figure} left", name_of(figure))
                 : tr("this game has no {figure}", name_of(figure));
}

}  // namespace

Refused figure_refusal(const State& state, Violation violation, Tile tile, const Action& action) {
  if (violation == Violation::kNoPosition)
    return illegal("no_position", tr("this tile has no position {position}", action.position));
  if (violation == Violation::kNoFigure)
    return illegal("no_figure", no_figure(state, action.figure));
  if (violation == Violation::kWrongTerrain)
    return illegal("wrong_terrain", wrong_terrain(action.figure));
  if (violation == Violation::kNoFarmers)
    return illegal("no_farmers", tr("this game is played without farmers"));
  const std::string_view terrain = name_of(tile.design().segments[action.position - 1].terrain);
  if (violation == Violation::kOccupied)
    return illegal("occupied", tr("that {terrain} already holds a follower", terrain));
  return illegal("no_own_follower", tr("the {figure} needs a follower of yours in that {terrain}",
                                       name_of(action.figure), terrain));
}

Result<Action> read_action(const State& state, std::string_view text) {
  const auto action = parse_action(text);
  if (!action) {
    return illegal("unreadable",
                   tr("{action} is not an action: write one like draw, place 0 1 R180, "
                      "meeple 3, meeple 3 big, recall or end_turn",
                      in_quotes(text)));
  }
  const auto [x, y] = action->cell;
  switch (const Violation violation = state.violation_of(*action)) {
    case Violation::kNone: break;
    case Violation::kWrongStep: return illegal("wrong_step", wrong_step(state.phase()));
    case Violation::kCellTaken:
      return illegal("cell_taken", tr("a tile already lies at {x}, {y}", x, y));
    case Violation::kNotBesideMap:
      return illegal("not_beside_map", tr("the cell {x}, {y} shares no edge with a tile", x, y));
    case Violation::kEdgeMismatch: return illegal("edge_mismatch", edge_mismatch(state, *action));
    case Violation::kRiverNotExtended:
      return illegal("river", tr("a river tile has to continue the river"));
    case Violation::kRiverTurnsBack:
      return illegal("river", tr("the river may not bend the same way twice in a row"));
    case Violation::kNoAbbotOut: return illegal("no_abbot", tr("you have no abbot on the map"));
    default: return figure_refusal(state, violation, state.tile(), *action);
  }
  return *action;
}

}  // namespace parlor::carcassonne
