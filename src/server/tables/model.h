#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/rules.h"
#include "server/tables/entry.h"

namespace parlor {

using GameId = std::int64_t;

inline constexpr std::size_t kPublicIdLength = 16;

/// How much time each seat gets. Without a bank and a time for each move there is no clock.
struct ClockSetting {
  Millis bank = 0;
  /// Added to the bank after each move.
  Millis increment = 0;
  /// Used before the bank, and lost if it is not.
  Millis per_move = 0;
  /// Whether the bank is full again after each round.
  bool refill = false;

  [[nodiscard]] bool is_set() const { return bank > 0 || per_move > 0; }
  /// In a correspondence game, running out of time only lets the opponents claim a time-out.
  [[nodiscard]] bool in_days() const { return per_move >= kDay && bank == 0 && increment == 0; }
  /// Whether players are expected to leave between moves, so that turn notices are of use.
  [[nodiscard]] bool is_slow() const { return bank + per_move >= 6 * kHour; }
};

/// The metadata of an imported game.
struct Origin {
  std::string format;
  Tags tags;
  /// As in its record.
  std::string commitment;
};

/// What is fixed when a table is made.
struct GameHeader {
  GameId id = 0;
  std::string public_id;
  /// May be empty. No two games that are not over share one.
  std::string name;
  std::string kind;
  Setup setup;
  /// Whether the host chose the secret.
  bool known_deal = false;
  bool rated = false;
  bool listed = false;
  bool shuffle_seats = false;
  std::string pace;
  ClockSetting clock;
  /// It is 0 for a tournament's table.
  PlayerId host = 0;
  Millis created_at = 0;
  /// When the table expires, if the game has not started.
  Millis expires_at = 0;
  /// Null unless the game was imported. It then has no host, and its players have id 0.
  std::shared_ptr<const Origin> origin;
  /// The host, with their current name.
  Player made_by;
};

enum class GameStatus : std::uint8_t { kWaiting, kPlaying, kFinished, kAborted };

inline constexpr std::array<std::string_view, 4> kGameStatusNames = {"waiting", "playing",
                                                                     "finished", "aborted"};

constexpr std::string_view name_of(GameStatus status) {
  return kGameStatusNames.at(static_cast<std::size_t>(status));
}

constexpr std::span<const std::string_view> names_of(GameStatus /*any*/) {
  return kGameStatusNames;
}

inline constexpr std::string_view kInProgress = "in_progress";

struct SeatRow {
  /// Absent while the seat is open.
  std::optional<Player> player;
  bool to_move = false;
  /// Until the end, the result is `kInProgress` with place 0. In an aborted game it is empty.
  SeatResult result;
  /// The player for whom an open seat is reserved.
  std::optional<Player> invited;
  /// While the seat is to move: since when, and when its time runs out.
  std::optional<Millis> asked_at;
  std::optional<Millis> deadline;
  /// Whether the player resigned from a game of more than two, in which a bot then took over.
  bool resigned = false;
  /// For a local player, the host on whose device they play. Otherwise 0.
  PlayerId local_to = 0;
  bool operator==(const SeatRow&) const = default;
};

struct Progress {
  GameStatus status = GameStatus::kWaiting;
  std::string ending;
  int moves = 0;
  std::optional<Millis> start_time;
  std::optional<Millis> end_time;
  /// Whether the game goes on without a request, by a bot, a standing order or a timer.
  bool awaits_server = false;
  bool operator==(const Progress&) const = default;
};

/// One of a game's first moves.
struct OpeningMove {
  std::int64_t position_key;
  std::string notation;
};

/// All stored rows that are derived from the journal.
struct Snapshot {
  Progress progress;
  std::vector<SeatRow> seats;
  // The rest is only written, and is empty in a `StoredGame`.
  Placement placement;
  /// By seat, once the game is finished. They are added to the players' totals.
  std::vector<SeatTally> tallies;
  /// Set once the game is over.
  std::vector<DetailRows> details;
  std::string variant;
  std::vector<OpeningMove> opening;
};

/// New entries for a journal, with the snapshot on either side of them.
struct GameChange {
  /// How many entries the writer knew of. If there are more by now, the change is a conflict.
  std::size_t journal_length = 0;
  std::vector<Entry> entries;
  /// Empty for a new game.
  Snapshot before;
  Snapshot after;
};

struct StoredGame {
  GameHeader header;
  std::vector<Entry> journal;
  Snapshot snapshot;
  PlacementRows placement;
  /// Whether this server runs the game's bots and timers, if there are several.
  bool has_lease = true;

  /// Whether anybody may see every seat's view of it, review it, and play on from it.
  [[nodiscard]] bool is_open_to_study() const {
    return header.origin || snapshot.progress.status == GameStatus::kFinished;
  }
};

/// The entries that a journal has gained.
struct JournalTail {
  std::vector<Entry> entries;
  bool has_lease = true;
};

/// What a `Feature` gets when a game has been played to its end.
struct FinishedGame {
  GameId id;
  std::string kind;
  bool rated;
  /// Whether its deal or its start position was chosen, or the host moved for local players. It
  /// then says nothing of anybody's usual play.
  bool arranged;
  const Snapshot& rows;
};

/// A row in a list of games. It holds who is to move, which may be shown only to that seat's
/// player.
struct GameListing {
  std::string public_id;
  std::string name;
  std::string kind;
  Millis created_at = 0;
  Progress progress;
  std::vector<SeatRow> seats;
  Options options;
  ClockSetting clock;
  bool rated = false;
  bool listed = false;
  Player made_by;
};

}  // namespace parlor
