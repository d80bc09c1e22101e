#include "games/carcassonne/rules/pile.h"

#include <algorithm>

#include "base/text.h"

namespace parlor::carcassonne {
namespace {

/// The river is drawn first, then its lake, and then all other tiles.
int draw_group(Tile tile) {
  if (tile.design().set != Set::kRiver) return 2;
  return tile.design().name == "RI02" ? 1 : 0;
}

/// Takes a name such as `A` or `RI03` off the front of `deck`.
std::string_view take_name(std::string_view& deck) {
  const bool numbered = deck.size() >= 4 && is_upper(deck[1]) && is_digit(deck[2]);
  const std::string_view name = deck.substr(0, numbered ? 4 : 1);
  deck.remove_prefix(name.size());
  return name;
}

}  // namespace

void put_river_first(std::span<Tile> tiles) {
  const Pile mixed(tiles.begin(), tiles.end());
  auto next = tiles.begin();
  for (const int stage : {0, 1, 2}) {
    next =
        std::ranges::copy_if(mixed, next, [&](Tile tile) { return draw_group(tile) == stage; }).out;
  }
}

std::size_t count_drawable(std::span<const Tile> tiles) {
  return std::ranges::count_if(tiles,
                               [&](Tile tile) { return draw_group(tile) == draw_group(tiles[0]); });
}

Result<Pile> make_pile(const Edition& edition, Random random, std::string_view deck) {
  Pile pile;
  const Tile start = edition.start_tile();
  for (int id = 0; id < Tile::kCount; ++id) {
    const Tile tile(id);
    if (edition.has(tile.design().set) && tile != start) pile.push_back(tile);
  }
  random.shuffle(pile);
  if (const auto put = put_deck_on_top(pile, deck); !put) return propagate(put);
  if (edition.has(Set::kRiver)) put_river_first({pile.data(), pile.size()});
  return pile;
}

Result<> put_deck_on_top(Pile& pile, std::string_view deck) {
  auto top = pile.begin();
  while (!deck.empty()) {
    if (consume_prefix(deck, " ") || consume_prefix(deck, ",")) continue;
    const std::string_view whole = deck;
    const std::string_view name = take_name(deck);
    const bool garden = consume_prefix(deck, "g");
    const auto copy_of = [&](bool with_garden) {
      return std::find_if(top, pile.end(), [&](Tile tile) {
        return tile.design().name == name && tile.has_garden() == with_garden;
      });
    };
    auto found = copy_of(garden);
    if (found == pile.end() && !garden) found = copy_of(true);
    if (found == pile.end()) {
      if (!Tile::named(name))
        return refuse(Code::kBadOption, tr("the deck names no tile at {text}", in_quotes(whole)));
      return refuse(Code::kBadOption,
                    garden ? tr("the pile has no tile {tile} with a garden left for the deck", name)
                           : tr("the pile has no tile {tile} left for the deck", name));
    }
    std::rotate(top++, found, found + 1);
  }
  return {};
}

}  // namespace parlor::carcassonne
