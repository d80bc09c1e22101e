#include "games/carcassonne/formats/turn.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "games/carcassonne/definition.h"
#include "games/carcassonne/rules/options.h"

namespace parlor::carcassonne {
namespace {

Refused differs(Message message) { return refuse(Code::kMismatch, std::move(message)); }

std::string with_commas(const std::vector<int>& numbers) {
  return fmt::to_string(fmt::join(numbers, ", "));
}

Result<> check_spots(const CarcassonneGame& game, const std::optional<std::vector<int>>& stated) {
  const std::vector<int> spots = spots_for(game.state());
  if (!stated || *stated == spots) return {};
  return differs(tr("the list gives the spots as [{stated}], but play gives [{computed}]",
                    with_commas(*stated), with_commas(spots)));
}

Result<> check_scores(const CarcassonneGame& game, const std::optional<std::vector<int>>& stated) {
  const std::vector<int> scores = game.scores_in_play();
  if (!stated || *stated == scores) return {};
  return differs(tr("the list gives the scores as [{stated}], but play gives [{computed}]",
                    with_commas(*stated), with_commas(scores)));
}

/// `number` counts the turns from 1, and so is the index of the turn's draw.
Result<> check_draw(const CarcassonneGame& game, const Turn& turn, std::size_t number) {
  if (number >= game.draws().size()) return differs(tr("the pile is used up"));
  const CarcassonneGame::DrawnTile& drawn = game.draws()[number];
  if (turn.player && turn.player != drawn.drawn_by) {
    return differs(tr("it is player {actual}'s turn, not player {stated}'s", drawn.drawn_by.value(),
                      *turn.player));
  }
  const bool garden_differs =
      game.state().edition().gardens() && drawn.tile.has_garden() != turn.garden;
  if (drawn.tile.design().name != turn.tile || garden_differs) {
    return differs(turn.garden
                       ? tr("no tile {tile} with a garden can be drawn now", in_quotes(turn.tile))
                       : tr("no tile {tile} can be drawn now", in_quotes(turn.tile)));
  }
  if (drawn.discarded != turn.discard) {
    return differs(drawn.discarded ? tr("the tile {tile} fits nowhere", turn.tile)
                                   : tr("the tile {tile} is discarded, but it fits", turn.tile));
  }
  if (turn.contradiction) return differs(*turn.contradiction);
  if (turn.garden && !drawn.tile.design().has_garden())
    return differs(tr("no tile {tile} has a garden", turn.tile));
  const int cells = drawn.discarded ? 0 : cells_for(game.state());
  if (turn.cells && *turn.cells != cells)
    return differs(
        tr("the list gives the cells as {stated}, but play gives {computed}", *turn.cells, cells));
  return {};
}

Result<> check_end(const CarcassonneGame& game, const Ending& ending) {
  if (ending.how == "deck" && game.state().phase() != Phase::kOver) {
    return differs(tr("the list says that the pile is used up, but {count} tiles are left",
                      game.state().tiles_left()));
  }
  if (!ending.scores) return {};
  std::vector<int> computed = game.scores_in_play();
  if (ending.how != "none")
    std::ranges::transform(game.state().players(), computed.begin(), &PlayerState::score);
  std::vector<int> stated;
  for (const auto score : *ending.scores)
    stated.push_back(score.value_or(stated.size() < computed.size() ? computed[stated.size()] : 0));
  if (stated == computed) return {};
  return differs(tr("the list gives the final scores as [{stated}], but play gives [{computed}]",
                    with_commas(stated), with_commas(computed)));
}

/// The turns' tiles, as far as the edition has them: the first turn beyond that is then refused
/// in its place, after the turns before it have been played.
std::string deck_for(const Edition& edition, const std::vector<Turn>& turns) {
  const auto first = [&](std::size_t count) {
    std::string deck;
    for (const Turn& turn : std::span(turns).first(count)) {
      deck +=
          fmt::format("{}{}{}", deck.empty() ? "" : " ", Tile::named(turn.tile) ? turn.tile : "?",
                      turn.garden && edition.gardens() ? "g" : "");
    }
    return deck;
  };
  std::size_t count = std::min<std::size_t>(turns.size(), Tile::kCount);
  while (!make_pile(edition, Deal("").stream(Purpose::kShuffle, 0), first(count))) --count;
  return first(count);
}

}  // namespace

Record record_of_turns(const Edition& edition, std::size_t players, const std::vector<Turn>& turns,
                       const Ending& ending) {
  Record record{
      .rules = &rules(),
      .setup = {
          .rules_version = rules().version, .seats = players, .options = options_for(edition)}};
  record.setup.options["deck"] = deck_for(edition, turns);
  if (ending.how == "early") record.setup.options["max_tiles"] = std::ssize(turns);

  Message place;
  const auto act = [&](const Action& action) {
    record.entries.push_back({.text = write_action(action), .place = place});
  };
  const auto check = [&](const auto& test) {
    record.entries.push_back({.place = place, .check = [test](const Game& played) {
                                return test(dynamic_cast<const CarcassonneGame&>(played));
                              }});
  };
  for (std::size_t number = 1; number <= turns.size(); ++number) {
    const Turn& turn = turns[number - 1];
    place = tr("turn {number}", number);
    // One draw goes on until a tile fits.
    if (number == 1 || !turns[number - 2].discard) act({Action::Type::kDraw});
    check([turn, number](const CarcassonneGame& game) { return check_draw(game, turn, number); });
    if (!turn.discard) {
      act(turn.place);
      check([spots = turn.spots](const CarcassonneGame& game) { return check_spots(game, spots); });
      if (!turn.unfinished) act(turn.figure_action);
    }
    check(
        [scores = turn.scores](const CarcassonneGame& game) { return check_scores(game, scores); });
  }
  place = tr("the end, after turn {number}", turns.size());
  check([ending](const CarcassonneGame& game) { return check_end(game, ending); });
  return record;
}

}  // namespace parlor::carcassonne
