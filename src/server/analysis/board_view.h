#pragma once

#include "engine/events_json.h"
#include "engine/match.h"

namespace parlor {

/// A game that is at no table, as one seat sees it.
struct BoardJson {
  static constexpr std::string_view kDescription =
      "`seat` is to act, or is null at the end. `events` build its view, and `actions` are its "
      "legal ones.";
  std::string_view game;
  std::size_t seats = 0;
  Options options;
  Viewer seat;
  EventList events;
  std::vector<std::string> actions;
};
BOOST_DESCRIBE_STRUCT(BoardJson, (), (game, seats, options, seat, events, actions))

/// `seat` is to act, or else the first seat that is counts. A seat without a name is called by its
/// role. A seat whose pieces are not known has no actions.
BoardJson board_json(const Match& match, Viewer seat = {}, std::span<const std::string> names = {});

}  // namespace parlor
