#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/match.h"
#include "server/accounts/player.h"

namespace parlor {

/// The kinds of entry in a table's journal. A kind's `kName` is stored in `journal.type`.
namespace entry {

/// Who may send an entry as a command, by its name.
enum class Sender : std::uint8_t { kNobody, kAnybody, kSeatInPlay };

template <json::FixedString kText, Sender kFrom = Sender::kNobody>
struct Kind {
  static constexpr std::string_view kName = kText.characters.data();
  static constexpr Sender kSender = kFrom;
};

// Seats

struct Join : Kind<"join"> {
  /// What the player adds to the shuffle.
  std::string contribution;
};
/// Seats a local player, for whom the host then acts.
using JoinLocal = Kind<"join_local">;
/// Reserves a seat for the entry's player.
using Invite = Kind<"invite">;
using Leave = Kind<"leave", Sender::kAnybody>;
using Decline = Kind<"decline", Sender::kAnybody>;
using Cancel = Kind<"cancel", Sender::kAnybody>;
using Expire = Kind<"expire">;
struct Abort : Kind<"abort"> {
  /// Empty if the operator aborted the game.
  std::string ending;
};
struct Rematch : Kind<"rematch"> {
  std::string public_id;
};

// Play

struct Action : Kind<"action"> {
  std::int64_t prompt = 0;
  std::string as_sent;
  /// Set once the entry has been applied.
  std::optional<PlayedMove> move = std::nullopt;
  /// Set on a stored action that a later entry takes back. Its scorings are no longer stored.
  bool is_taken_back = false;
};
/// The secret and the contributions of the game that this one continues.
struct CopiedDeal : Kind<"deal"> {
  std::string sources;
};
using Resign = Kind<"resign", Sender::kSeatInPlay>;
using OfferDraw = Kind<"offer_draw", Sender::kSeatInPlay>;
using AcceptDraw = Kind<"accept_draw", Sender::kSeatInPlay>;
using DeclineDraw = Kind<"decline_draw", Sender::kSeatInPlay>;
/// The player wants the next round to be dealt.
using Ready = Kind<"ready", Sender::kSeatInPlay>;
/// The time of a wait phase has run out.
using Proceed = Kind<"proceed">;
/// Switches a standing order. Its name is the game's, such as `always_win_on`.
struct Order : Kind<""> {
  std::string command;
};
/// Replaces the seat's conditional moves.
struct Conditional : Kind<"conditional_moves"> {
  /// One on each line, with a tab between two actions.
  std::string lines;
  /// How many moves the sender takes the game to have. It is not stored.
  std::optional<std::int64_t> after_move = std::nullopt;
};

// Clocks

using TimeOut = Kind<"time_out">;
using ClaimTimeout = Kind<"claim_timeout", Sender::kSeatInPlay>;
/// A player for whom a bot has been playing is back.
using Return = Kind<"return", Sender::kSeatInPlay>;
/// Gives back the time of an outage.
struct Downtime : Kind<"downtime"> {
  Millis length = 0;
};
/// The server's time has stepped, either way, and the table's timestamps shift with it.
struct ClockStep : Kind<"clock_step"> {
  Millis length = 0;
};
/// Stops a seat's clock for `length` while its player reconnects. A length of 0 ends that.
struct Grace : Kind<"grace"> {
  Millis length = 0;
};

/// Stops a seat's clock of days until that time, which replaces any earlier one.
struct Vacation : Kind<"vacation"> {
  Millis until = 0;
};

// Pauses and takebacks

using OfferPause = Kind<"offer_pause", Sender::kSeatInPlay>;
using AcceptPause = Kind<"accept_pause", Sender::kSeatInPlay>;
using DeclinePause = Kind<"decline_pause", Sender::kSeatInPlay>;
using Resume = Kind<"resume", Sender::kSeatInPlay>;
/// The warning period after one player's `resume` has run out.
using Unpause = Kind<"unpause">;
using OfferTakeback = Kind<"offer_takeback", Sender::kSeatInPlay>;
using AcceptTakeback = Kind<"accept_takeback", Sender::kSeatInPlay>;
using DeclineTakeback = Kind<"decline_takeback", Sender::kSeatInPlay>;

// Tournaments

/// The first entry of a tournament's table.
struct Tournament : Kind<"tournament"> {
  std::string public_id;
};
/// Aborts the table, unless it has started.
using NoShow = Kind<"no_show">;
/// The organiser's pause, which the players cannot end.
using Halt = Kind<"halt">;
using LiftHalt = Kind<"lift_halt">;
/// The time of the tournament's round has run out.
using TimeUp = Kind<"time_limit">;

// Imported games only

struct Contribution : Kind<"contribution"> {
  std::string contribution;
};
using Start = Kind<"start">;
/// The record stops before the game does.
using BreakOff = Kind<"break_off">;

/// The commands are in the order in which help lists them.
using Any =
    std::variant<Action, Proceed, Join, Invite, CopiedDeal, Expire, Abort, Rematch, Downtime,
                 ClockStep, Grace, Unpause, TimeOut, Resign, OfferDraw, AcceptDraw, DeclineDraw,
                 Leave, Decline, Cancel, Ready, Return, ClaimTimeout, OfferPause, AcceptPause,
                 DeclinePause, Resume, OfferTakeback, AcceptTakeback, DeclineTakeback, Contribution,
                 Start, BreakOff, Order, JoinLocal, Conditional, Vacation, Tournament, NoShow, Halt,
                 LiftHalt, TimeUp>;

/// Returns the kind with this name, with default members. Any other name is an `Order`.
Any named(std::string_view name);

}  // namespace entry

/// Who made an entry in its player's name.
enum class Agent : std::uint8_t { kPlayer, kOrder, kClock, kStandIn, kCopy, kImport };

inline constexpr std::array<std::string_view, 6> kAgentNames = {"",         "order", "clock",
                                                                "stand_in", "copy",  "import"};

/// One thing that happened at a table.
struct Entry {
  entry::Any what;
  /// Its id is 0 for the table's own entries.
  Player player = {};
  std::optional<Seat> seat = std::nullopt;
  Millis at = 0;
  Agent agent = Agent::kPlayer;

  // Applying the entry fills these in.

  /// The number of moves so far. It is set for an action, a takeback, and an entry that lets a game
  /// proceed.
  int move_number = 0;
  /// The points that it awarded, if it is not an action.
  std::vector<Scoring> scorings = {};
  /// The lengths of the cover pauses that it began.
  std::vector<Millis> cover_pauses = {};

  template <class... Kinds>
  [[nodiscard]] bool is() const {
    return (std::holds_alternative<Kinds>(what) || ...);
  }
  /// Null for any other kind.
  [[nodiscard]] const entry::Action* action() const { return std::get_if<entry::Action>(&what); }
  [[nodiscard]] std::string_view type() const;
  [[nodiscard]] entry::Sender sender() const;
};

Entry action_entry(Player player, std::int64_t prompt, std::string action);

/// Returns the entry for a command that a player sends by name. The table checks the name of an
/// order.
Result<Entry> command_entry(const Player& player, std::string_view name);

/// The commands that a table of this kind takes, without particular orders.
std::vector<std::string> command_names(const Rules& rules);

}  // namespace parlor
