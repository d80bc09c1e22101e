#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "games/carcassonne/rules/state.h"

/// A position between two turns that is given rather than played. docs/carcassonne.md describes its
/// text.
namespace parlor::carcassonne {

/// A tile that has left the pile, written `TILE [discarded | X Y ROTATION [SEAT POSITION
/// [FIGURE]]]`.
struct TileEntry {
  std::string text;
  std::string name;
  bool garden = false;
  bool is_discarded = false;
  std::optional<Action> placing = {};
  std::optional<Action> figure = {};
  /// The owner of the figure.
  Seat seat = 0;
};

Result<TileEntry> read_tile_entry(std::string_view text);

/// Draws the entry's tile, and lays or discards it if the entry says so. Its figure is left out.
Result<> play_tile_entry(State& state, const TileEntry& entry);

/// Lays or discards the tiles on a map that has only its start tile, and then puts their figures on
/// them. A tile that has no neighbour yet waits for the later ones.
Result<> set_up_map(State& state, std::vector<TileEntry> entries);

/// The state in which a game begins. `shuffle` orders the pile.
Result<State> start_state(const Setup& setup, const Edition& edition, Random shuffle);

}  // namespace parlor::carcassonne
