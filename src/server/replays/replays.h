#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/events.h"
#include "records/review.h"
#include "server/tables/model.h"

/// Functions that replay a stored game. They are slow, so they must run off the loop.
namespace parlor {

struct History {
  std::vector<EventLines> frames;
  /// How many actions had been made at each frame. That counts secret answers, so it is empty until
  /// the game is finished.
  std::vector<int> moves;
};

/// The game as a text record. The record of a game with secrets gives all of them away, so until
/// the end only the operator may have it.
Result<std::string> record_of(Registry registry, const StoredGame& game, std::string_view format,
                              bool for_operator);

/// The inner result is what `parlor verify` says of that record.
Result<Result<>> verify_stored_game(Registry registry, const StoredGame& game);

/// The setup and the actions that stand, without tags. It holds every secret.
Result<Record> played_record(Registry registry, const StoredGame& game);

/// The game after so many of its actions, and the commands that precede the next.
Result<Match> match_after(Registry registry, const StoredGame& game, int moves);

Result<Review> review_of(Registry registry, const StoredGame& game, const Review::Scope& scope);

/// Returns every change that a player or a spectator has seen, from the first view on. Once the
/// game is finished, anybody may ask for the view of any `seat`.
Result<History> history_of(Registry registry, const StoredGame& game,
                           std::optional<PlayerId> player, Viewer seat);

}  // namespace parlor
