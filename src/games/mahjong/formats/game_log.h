#pragma once

#include "games/mahjong/formats/event.h"
#include "games/mahjong/rules/result.h"
#include "records/record.h"

namespace parlor::mahjong::formats {

struct HandLog {
  /// At the deal.
  Scoreboard scoreboard;
  SeatFaces dealt;
  Events events;
  /// As it ended, or stands now.
  Round round;
  std::optional<HandResult> result;

  [[nodiscard]] Faces indicators() const;
  /// Empty unless a winner is in riichi.
  [[nodiscard]] Faces ura() const;
};

/// A game with all that a log tells of it.
struct GameLog {
  Ruleset rules;
  /// Those that depart from Tenhou's rules, or from their own preset, or that the scores belie.
  Options options;
  /// At least one. A later hand in which nobody has acted yet is left out.
  std::vector<HandLog> hands;
  std::optional<Outcome> outcome;
  /// For the key `kOwnPoints`, as a JSON member after a comma; empty if the options give them.
  std::string points_member = {};
};

/// Refuses a record that is wrong, and one that `format` cannot hold.
Result<GameLog> game_log_of(const Record& record, std::string_view format);

}  // namespace parlor::mahjong::formats
