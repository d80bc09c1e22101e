#include "games/carcassonne/formats/turn.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "games/carcassonne/definition.h"

namespace parlor::carcassonne {
namespace {

template <class... Args>
Refused differs(fmt::format_string<Args...> format, Args&&... args) {
  return refuse(Code::kMismatch, fmt::format(format, std::forward<Args>(args)...));
}

Result<> compare_lists(std::string_view what, const std::optional<std::vector<int>>& stated,
                       const std::vector<int>& computed) {
  if (!stated || *stated == computed) return {};
  return differs("the list gives the {} as [{}], but play gives [{}]", what,
                 fmt::join(*stated, ", "), fmt::join(computed, ", "));
}

/// `number` counts the turns from 1, and so is the index of the turn's draw.
Result<> check_draw(const Play& play, const Turn& turn, std::size_t number) {
  if (number >= play.draws().size()) return differs("the pile is used up");
  const Play::Drawn& drawn = play.draws()[number];
  if (turn.player && turn.player != drawn.drawn_by) {
    return differs("it is player {}'s turn, not player {}'s", drawn.drawn_by.value(), *turn.player);
  }
  const bool garden_differs =
      play.state().edition().gardens() && drawn.tile.has_garden() != turn.garden;
  if (drawn.tile.design().name != turn.tile || garden_differs) {
    return differs("no tile {}{} can be drawn now", in_quotes(turn.tile),
                   turn.garden ? " with a garden" : "");
  }
  if (drawn.discarded != turn.discard) {
    return differs("the tile {} {}", turn.tile,
                   drawn.discarded ? "fits nowhere" : "is discarded, but it fits");
  }
  if (!turn.contradiction.empty()) return differs("{}", turn.contradiction);
  if (turn.garden && !drawn.tile.design().has_garden())
    return differs("no tile {} has a garden", turn.tile);
  const int cells = drawn.discarded ? 0 : cells_for(play.state());
  if (turn.cells && *turn.cells != cells)
    return differs("the list gives the cells as {}, but play gives {}", *turn.cells, cells);
  return {};
}

Result<> check_end(const Play& play, const Ending& ending) {
  if (ending.how == "deck" && play.state().phase() != Phase::kOver) {
    return differs("the list says that the pile is used up, but {} tiles are left",
                   play.state().tiles_left());
  }
  if (!ending.scores) return {};
  std::vector<int> computed = play.scores_in_play();
  if (ending.how != "none")
    std::ranges::transform(play.state().holdings(), computed.begin(), &Holding::score);
  std::vector<int> stated;
  for (const auto score : *ending.scores)
    stated.push_back(score.value_or(stated.size() < computed.size() ? computed[stated.size()] : 0));
  return compare_lists("final scores", stated, computed);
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

  std::string place;
  const auto act = [&](const Action& action) {
    record.entries.push_back({.text = write_action(action), .place = place});
  };
  const auto check = [&](const auto& test) {
    record.entries.push_back({.place = place, .check = [test](const Game& game) {
                                return test(dynamic_cast<const Play&>(game));
                              }});
  };
  for (std::size_t number = 1; number <= turns.size(); ++number) {
    const Turn& turn = turns[number - 1];
    place = fmt::format("turn {}", number);
    // One draw goes on until a tile fits.
    if (number == 1 || !turns[number - 2].discard) act({Action::Type::kDraw});
    check([turn, number](const Play& play) { return check_draw(play, turn, number); });
    if (!turn.discard) {
      act(turn.place);
      check([spots = turn.spots](const Play& play) {
        return compare_lists("spots", spots, spots_for(play.state()));
      });
      if (!turn.unfinished) act(turn.finish);
    }
    check([scores = turn.scores](const Play& play) {
      return compare_lists("scores", scores, play.scores_in_play());
    });
  }
  place = fmt::format("the end, after turn {}", turns.size());
  check([ending](const Play& play) { return check_end(play, ending); });
  return record;
}

}  // namespace parlor::carcassonne
