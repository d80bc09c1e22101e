#pragma once

#include <optional>
#include <string>
#include <vector>

#include "db/connection.h"
#include "server/tables/model.h"

namespace parlor {

/// Chooses among a player's own games of one kind.
struct GameFilter {
  PlayerId player;
  std::string kind;
  /// The time of play is from the first up to before the second.
  Millis since = INT64_MIN;
  Millis until = INT64_MAX;
  std::optional<bool> is_imported = {};
  /// As `variant_of` gives it, or empty for all.
  std::string variant = {};
};

struct OwnGameRow {
  Millis played_at;
  std::string variant;
  /// The seat's tallies, as a JSON object.
  std::string counts;
  bool is_reviewed;
  bool is_waiting;
  std::optional<double> accuracy;
};

struct ClubSeatRow {
  std::string variant;
  std::string counts;
};

struct LeakTotal {
  std::string leak;
  std::int64_t mistakes;
  double loss;
};

struct InsightRows {
  /// The earliest first. They are of every variant, whatever the filter says.
  std::vector<OwnGameRow> games;
  /// The costliest first.
  std::vector<LeakTotal> leaks;
  /// The people's seats in the latest games that were played here, of the filter's period and
  /// variant.
  std::vector<ClubSeatRow> club;
};

InsightRows read_insight_rows(Connection& db, const GameFilter& filter);

struct OwnMistake {
  std::string public_id;
  int move;
  Millis played_at;
  std::string leak;
  double result_loss;
  std::vector<std::string> opponents = {};
};

/// The costliest first. An empty `leak` stands for all.
std::vector<OwnMistake> list_own_mistakes(Connection& db, const GameFilter& filter,
                                          const std::string& leak, std::size_t offset,
                                          std::size_t limit);

}  // namespace parlor
