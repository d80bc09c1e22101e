#pragma once

#include "engine/match.h"
#include "server/accounts/player.h"

namespace parlor {

struct OpeningMoveJson {
  static constexpr std::string_view kDescription =
      "The results are those of the seat that is to act.";
  std::string action, label;
  std::int64_t games, wins, draws, losses;
};
BOOST_DESCRIBE_STRUCT(OpeningMoveJson, (), (action, label, games, wins, draws, losses))

struct OpeningGameJson {
  std::string id, action;
  std::vector<std::optional<std::string>> players;
  std::string result;
  Millis end_time;
};
BOOST_DESCRIBE_STRUCT(OpeningGameJson, (), (id, action, players, result, end_time))

struct OpeningsJson {
  static constexpr std::string_view kDescription =
      "The commonest move is first. `games` has the latest few.";
  std::vector<OpeningMoveJson> moves;
  std::vector<OpeningGameJson> games;
};
BOOST_DESCRIBE_STRUCT(OpeningsJson, (), (moves, games))

struct OpeningSearch {
  std::int64_t position_key;
  Seat to_act;
  /// Whether the listed games count, and the player whose own games do, or 0.
  bool listed;
  PlayerId player;
};

/// It leaves the labels empty.
OpeningsJson read_openings(Connection& db, const OpeningSearch& search);

}  // namespace parlor
