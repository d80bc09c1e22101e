#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/carcassonne/game.h"
#include "records/record.h"

namespace parlor::carcassonne {

/// What a turn list or a save says of one tile.
struct Turn {
  std::optional<Seat> player;
  std::string tile;
  bool garden = false;
  bool discard = false;
  Action place{Action::Type::kPlace};
  /// A figure, the abbot's recall, or nothing.
  Action figure_action{Action::Type::kEndTurn};
  /// The file stops once the tile is placed.
  bool unfinished = false;

  /// It is set if the file contradicts itself in this turn.
  std::optional<Message> contradiction;

  // A list may state these, and they are then compared with the play.
  std::optional<int> cells;
  std::optional<std::vector<int>> spots;
  std::optional<std::vector<int>> scores;
};

/// How many cells the drawn tile fits.
inline int cells_for(const State& state) {
  int count = 0;
  std::optional<Cell> last;
  for (const Action& action : state.legal_actions()) {
    if (std::exchange(last, action.cell) != action.cell) ++count;
  }
  return count;
}

/// The positions of the laid tile that may take an ordinary follower.
inline std::vector<int> spots_for(const State& state) {
  std::vector<int> spots;
  for (const Action& action : state.legal_actions()) {
    if (action.type == Action::Type::kMeeple && action.figure == Figure::kFollower)
      spots.push_back(action.position);
  }
  return spots;
}

/// Adds the discards that a file leaves out, each at the first draw at which its tile fits nowhere.
/// These are the river tiles that play has skipped, and all remaining tiles if the game is over.
/// The game counts as over if each of them can have been discarded, and either none fits now or the
/// file says so (`is_over`). Turns that break the rules are returned unchanged.
std::vector<Turn> with_discards(const Edition& edition, std::size_t players,
                                std::vector<Turn> turns, bool is_over);

/// What a list says of the game's end.
struct Ending {
  /// `deck`, `early` or `none`; empty if it does not say.
  std::string how;
  /// A score that is left out is not compared.
  std::optional<std::vector<std::optional<int>>> scores;
};

/// The record that plays the turns and compares all that they state.
Record record_of_turns(const Edition& edition, std::size_t players, const std::vector<Turn>& turns,
                       const Ending& ending);

}  // namespace parlor::carcassonne
