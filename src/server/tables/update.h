#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/events.h"
#include "engine/rules.h"
#include "server/tables/model.h"
#include "server/tables/state/seats.h"

/// What one viewer is sent about a table. Nothing here is secret from that viewer.
namespace parlor {

/// What lets players check a shuffle. All but the commitment is empty until the game is over.
struct DealSources {
  /// The SHA-256 of the secret.
  std::string commitment;
  std::string secret;
  std::vector<std::string> contributions;
};

/// Has a bit for each kind of entry, by its index in `entry::Any`.
using CommandSet = std::bitset<std::variant_size_v<entry::Any>>;

/// What can be done with a game that is over.
struct AfterGame {
  /// Whether the game's rules would let play go on from its last position.
  bool cut_short;
  bool may_play_on;
  bool may_rematch;
};

struct Update {
  GameStatus status;
  Viewer seat;
  EventLines events;
  std::optional<Prompt> prompt;
  std::optional<Outcome> outcome;
  /// Why the table was aborted.
  std::string aborted_by;
  /// Present if it has changed.
  std::optional<Seating> seating;
  /// Set with `seating`: for whom each open seat is reserved, and which seats the host's device
  /// plays.
  Seating invited;
  SeatSet local_seats;
  /// Set in a state and at the end, but never for a game without secrets or with a known deal.
  std::optional<DealSources> deal;
  /// What the viewer may send. Present in a state, and in an update if it has changed.
  std::optional<CommandSet> commands;
  std::optional<AfterGame> after_game;
};

struct State {
  std::string id;
  const Rules* rules;
  Options options;
  bool rated;
  bool known_deal;
  bool listed;
  bool shuffle_seats;
  ClockSetting clock;
  bool is_host;
  /// Its id is 0 if the game was imported.
  Player made_by;
  /// When the table expires, unless it has started by then.
  Millis expires_at;
  /// Null unless the game was imported.
  std::shared_ptr<const Origin> origin;
  /// Its events build the view from nothing.
  Update update;
};

}  // namespace parlor
