#pragma once

#include <span>

#include "base/time.h"
#include "db/connection.h"
#include "server/accounts/player.h"

namespace parlor {

class Routes;
struct FinishedGame;

/// How a folder of src/server plugs into the rest. Each member is optional.
struct Feature {
  void (*add_routes)(Routes& routes) = nullptr;
  /// Runs in the transaction that stores the last entry of a game that was played here to its end,
  /// or the result of one at a real table. So it runs exactly once for each game, whatever crashes
  /// and however many servers there are.
  void (*on_game_finished)(Connection& db, const FinishedGame& game) = nullptr;
  /// Runs in the transaction that deletes a player, while the player still has their name.
  void (*on_player_deleted)(Connection& db, PlayerId player) = nullptr;
};

/// A path that matches routes of several features goes to the first.
std::span<const Feature> features();

// Each is defined in its own folder.
Feature tables_feature();
Feature replays_feature();
Feature reviews_feature();
Feature rules_feature();
Feature levels_feature();
Feature lobby_feature();
Feature chat_feature();
Feature ratings_feature();
Feature profiles_feature();
Feature accounts_feature();
Feature mail_feature();
Feature push_feature();
Feature imports_feature();
Feature vacations_feature();
Feature conditional_moves_feature();
Feature tournaments_feature();
Feature score_pads_feature();
Feature administration_feature();
Feature own_games_feature();
Feature insights_feature();
Feature drills_feature();
Feature analysis_feature();
Feature studies_feature();

}  // namespace parlor
