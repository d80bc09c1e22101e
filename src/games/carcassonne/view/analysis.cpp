#include <fmt/ranges.h>

#include <algorithm>

#include "games/carcassonne/game.h"

namespace parlor::carcassonne {
namespace {

/// As the option `deck` spells it.
std::string deck_name(Tile tile, bool gardens) {
  return std::string(tile.design().name) + (gardens && tile.has_garden() ? "g" : "");
}

}  // namespace

/// The tiles on the map.
std::string CarcassonneGame::position_key(Seat /*seat*/) const {
  std::vector<std::string> tiles;
  for (const Map::LaidTile& laid : state_.map().tiles()) {
    tiles.push_back(fmt::format("{} {} {} {}", laid.cell.x, laid.cell.y, laid.tile.design().name,
                                laid.rotation % faces_of(laid.tile)[0].distinct_rotations));
  }
  std::ranges::sort(tiles);
  return fmt::format("{}", fmt::join(tiles, ","));
}

std::vector<ChosenDraws::Choice> CarcassonneGame::draw_choices() const {
  std::vector<Choice> choices;
  if (state_.phase() != Phase::kDraw) return choices;
  for (const Tile tile : state_.unseen().first(count_drawable(state_.unseen()))) {
    const std::string name = deck_name(tile, state_.edition().gardens());
    const auto known = std::ranges::find(choices, name, &Choice::name);
    ++(known == choices.end() ? choices.emplace_back(Choice{name, 0}) : *known).copies;
  }
  return choices;
}

void CarcassonneGame::put_on_top(std::string_view name) {
  Pile order(state_.unseen().begin(), state_.unseen().end());
  const auto chosen = std::ranges::find(
      order, name, [this](Tile tile) { return deck_name(tile, state_.edition().gardens()); });
  std::rotate(order.begin(), chosen, chosen + 1);
  state_.reorder_unseen(order);
}

Options CarcassonneGame::options_for_same_draws() const {
  std::vector<std::string> names;
  for (const DrawnTile& drawn : draws_) {
    if (drawn.drawn_by) names.push_back(deck_name(drawn.tile, true));
  }
  return {{"deck", fmt::format("{}", fmt::join(names, " "))}};
}

}  // namespace parlor::carcassonne
