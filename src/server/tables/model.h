#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "engine/seat.h"
#include "records/review.h"

/// What a store keeps, in terms that name no database.
namespace parlor {

using PlayerId = std::int64_t;
using GameId = std::int64_t;

struct Player {
  PlayerId id = 0;
  std::string name;
  bool has_account = false;
  /// Empty for a person.
  std::string bot;
  bool operator==(const Player&) const = default;
};

struct Account {
  std::string name;
  /// The name as `fold_case` gives it. No two accounts share one.
  std::string key;
  std::string password_hash;
};

/// A secret that stands for a player. Only its hash is kept.
struct Token {
  std::string hash;
  Millis issued_at = 0;
  Millis expires_at = 0;
  /// What its owner knows it by: a device, or a name.
  std::string label;
};

inline constexpr std::size_t kPublicIdLength = 16;

/// How much time each seat gets. Without a bank and a time for each move there is no clock.
struct ClockSetting {
  Millis bank = 0;
  /// Added to the bank after each move.
  Millis increment = 0;
  /// Used before the bank, and lost if it is not.
  Millis per_move = 0;

  [[nodiscard]] bool is_set() const { return bank > 0 || per_move > 0; }
  /// A correspondence game, where running out only lets the opponents claim that.
  [[nodiscard]] bool in_days() const { return per_move >= kDay && bank == 0 && increment == 0; }
};

/// What is known of a game that was played elsewhere, beside its play.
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
  PlayerId host = 0;
  Millis created_at = 0;
  /// When the table is given up, if the game has not started.
  Millis expires_at = 0;
  /// Null unless the game was imported. It then has no host, and its players have id 0.
  std::shared_ptr<const Origin> origin;
  /// The host, under the name that they have now.
  Player made_by;
};

/// Who made an entry in its player's name.
enum class Agent : std::uint8_t { kPlayer, kOrder, kClock, kStandIn, kCopy, kImport };

inline constexpr std::array<std::string_view, 6> kAgentNames = {"",         "order", "clock",
                                                                "stand_in", "copy",  "import"};

/// One thing that happened at a table.
struct Entry {
  static constexpr std::string_view kJoin = "join";
  static constexpr std::string_view kLeave = "leave";
  static constexpr std::string_view kCancel = "cancel";
  static constexpr std::string_view kAction = "action";
  static constexpr std::string_view kReady = "ready";
  /// The time for which the game stood still has run out.
  static constexpr std::string_view kProceed = "proceed";

  /// Keeps a seat for the entry's player.
  static constexpr std::string_view kInvite = "invite";
  static constexpr std::string_view kExpire = "expire";
  /// By the operator, before or during the game, or with a `detail` by the table itself.
  static constexpr std::string_view kAbort = "abort";
  static constexpr std::string_view kDowntime = "downtime";
  /// The server's time has stepped, either way, and the table's moments move along.
  static constexpr std::string_view kClockStep = "clock_step";
  /// Stops a seat's clock for so long, while its player reconnects. A length of 0 ends that.
  static constexpr std::string_view kGrace = "grace";
  static constexpr std::string_view kRematch = "rematch";
  /// The sources of chance of the game that this one continues.
  static constexpr std::string_view kDeal = "deal";

  /// One of the above, or a command.
  std::string type;
  /// With id 0 for the table's own entries.
  Player player;
  std::optional<Seat> seat;
  Millis at = 0;
  Agent agent = Agent::kPlayer;
  /// A joining player's contribution, a length of time, a rematch's id, a deal's sources. With an
  /// action or `proceed`, the lengths of the cover pauses that it began.
  std::string detail;

  // For an action alone.
  std::int64_t prompt = 0;
  std::string as_sent;
  std::optional<PlayedMove> move;

  /// How many moves stand: after an action, a takeback, and an entry that lets a game proceed.
  int move_number = 0;
  /// What such an entry paid, if it is no action.
  std::vector<Scoring> scorings;
};

enum class GameStatus : std::uint8_t { kWaiting, kPlaying, kFinished, kAborted };

inline constexpr std::array<std::string_view, 4> kGameStatusNames = {"waiting", "playing",
                                                                     "finished", "aborted"};

constexpr std::string_view name_of(GameStatus status) {
  return kGameStatusNames.at(static_cast<std::size_t>(status));
}

inline constexpr std::string_view kInProgress = "in_progress";

struct SeatRow {
  /// Absent while the seat is open.
  std::optional<Player> player;
  bool to_move = false;
  /// Until the end it says `kInProgress` and has place 0. In an aborted game it says nothing.
  SeatResult result;
  /// For whom an open seat is kept.
  std::optional<Player> invited;
  /// While the seat is to move: since when, and when its time runs out.
  std::optional<Millis> asked_at;
  std::optional<Millis> deadline;
  /// From a game of several players, which a bot then finished.
  bool resigned = false;
  bool operator==(const SeatRow&) const = default;
};

struct Progress {
  GameStatus status = GameStatus::kWaiting;
  std::string ending;
  int moves = 0;
  std::optional<Millis> start_time;
  std::optional<Millis> end_time;
  /// The game goes on with no request: by a bot, a standing order or a timer.
  bool awaits_server = false;
  bool operator==(const Progress&) const = default;
};

/// Everything stored that follows from the journal.
struct Snapshot {
  Progress progress;
  std::vector<SeatRow> seats;
  Placement placement;
  /// By seat, once the game is finished. They are added to the players' totals, and not read back.
  std::vector<SeatTally> tallies;
  /// Once the game is over. These are not read back either.
  std::vector<DetailRows> details;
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
  /// Whether it is this server that runs the game's bots and timers, if there are several.
  bool tended_here = true;

  /// Whether anybody may see every seat's view of it, review it, and play on from it.
  [[nodiscard]] bool is_open_to_study() const {
    return header.origin || snapshot.progress.status == GameStatus::kFinished;
  }
};

/// The end of a journal.
struct Sequel {
  std::vector<Entry> entries;
  bool tended_here = true;
};

/// Word that another server may have changed something. The truth is in the store.
struct Hint {
  enum class Type : std::uint8_t {
    kGame,
    /// The game's server has gone, and this one is to tend it.
    kLease,
    kChat,
    kNudge,
    /// Hints may have been lost.
    kAnything,
  };
  Type type;
  /// A public id, for the first two.
  std::string game = {};
};

/// A time in which no server could take a move.
struct Outage {
  Millis from = 0;
  Millis until = 0;
};

/// A server's sign of life.
struct Heartbeat {
  Millis now = 0;
  /// The next is promised by then. 0 from a server that stops, or whose time is about to step.
  Millis within = 0;
  /// Whether it is the server's first.
  bool starting = false;
  /// The server knows of the outages that had ended by then.
  Millis known = 0;
  /// By how much the server's time is about to step forwards.
  Millis step_ahead = 0;
};

struct HeartbeatAnswer {
  /// Those that the server did not know of, oldest first.
  std::vector<Outage> outages;
  bool is_only_server = true;
  /// Whether the sign before this one has a later time.
  bool went_back = false;
  /// Not 0 if a server that starts must step its time by so much, to have that of the others.
  /// Nothing was stored then.
  Millis step_to_others = 0;
};

/// What a review needs to know of a game, short of its journal.
struct ReviewSubject {
  GameId id = 0;
  std::string kind;
  bool is_open_to_study = false;
  /// The seats without a full review.
  SeatSet unreviewed;
};

struct StoredReview {
  /// The seats whose decisions have been judged.
  SeatSet seats;
  std::vector<Decision> decisions;
  /// As in `Review::Scope`.
  bool brief = false;
};

struct SeatsOfGame {
  std::string public_id;
  SeatSet seats;
};

struct Mistake {
  std::string public_id;
  std::string kind;
  Decision decision;
};

/// A line in a list of games. It holds who is to move, so only a seat's own flag may be shown.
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
