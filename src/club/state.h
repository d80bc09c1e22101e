#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/events.h"
#include "core/game.h"
#include "store/model.h"

/// What one viewer is told about a table. Nothing here is secret from that viewer.
namespace parlor {

struct Prompt {
  /// Counts the seat's own prompts, so it tells nothing about other seats'.
  std::int64_t id;
  std::vector<std::string> actions;
};

/// By seat; nobody in an open one.
using Seating = std::vector<std::optional<Player>>;

struct Update {
  GameStatus status;
  Viewer seat;
  EventLines events;
  std::optional<Prompt> prompt;
  std::optional<Outcome> outcome;
  /// Present if it has changed.
  std::optional<Seating> seating;
};

struct History {
  std::vector<EventLines> frames;
  /// How many actions had been made at each frame. That counts secret answers, so it is empty until
  /// the game is finished.
  std::vector<int> moves;
};

struct State {
  std::string id;
  const Rules* rules;
  Options options;
  bool rated;
  bool known_deal;
  bool listed;
  bool shuffle_seats;
  bool is_host;
  /// From nothing to the present.
  Update update;
};

}  // namespace parlor
