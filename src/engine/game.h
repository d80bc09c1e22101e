#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/random.h"
#include "base/refusal.h"
#include "engine/catalogue.h"
#include "engine/options.h"
#include "engine/outcome.h"
#include "engine/seat.h"
#include "engine/view.h"

namespace parlor {

/// Points that an action paid to a seat.
struct Scoring {
  Seat seat;
  double points;
  std::string reason;
  std::string details;
  bool operator==(const Scoring&) const = default;
};

/// An action that was played.
struct PlayedMove {
  /// As `legal_actions` spells it, however it was given.
  std::string notation;
  /// Indexes into the catalogue.
  std::size_t move_type;
  std::optional<std::size_t> piece;
  std::vector<Scoring> scorings;
  bool operator==(const PlayedMove&) const = default;
};

/// Called between the steps of an action (place, score, deal), so that viewers see each of them.
/// Empty when nobody watches.
using Step = std::function<void()>;

/// A stretch of a game in which there may be nobody to act, though it is not over.
enum class WaitPhase : std::uint8_t {
  kNone,
  /// Some seats may be asked for an answer, and no other viewer may learn whether any is.
  kSecretAnswers,
  /// One hand has ended, and people would like to see how before the next is dealt.
  kBetweenRounds,
};

/// A player's instruction to answer certain prompts for them.
struct StandingOrder {
  std::string_view name;
  std::string_view title;
  std::string_view description;
  /// It ends at each interval.
  bool lapses = false;
};

/// An order that depends on what a seat holds, such as to call one tile.
struct ParticularOrder {
  std::string name;
  /// How often the seat has done this since the last interval. An order holds for one more time.
  int times_done = 0;
  bool operator==(const ParticularOrder&) const = default;
};

/// The orders that one seat has given.
struct OrderSet {
  /// By their place in a game's `standing_orders`.
  std::bitset<8> standing;
  /// The oldest first. Each is in force only while it is among `Game::possible_orders`.
  std::vector<ParticularOrder> particular;
  [[nodiscard]] bool none() const { return standing.none(); }
};

/// Counts of what one seat did in one game, by name. A profile adds them up over all games.
using SeatTally = std::vector<std::pair<std::string, double>>;

/// A figure for a profile: one sum of tallies divided by another.
struct Statistic {
  std::string_view name;
  std::string_view title;
  std::string_view count;
  std::string_view per;
  /// Whether it lies between 0 and 1, and reads best as a percentage.
  bool is_share = false;
};

/// One play of a game: a deterministic value that knows no socket, SQL, clock or random source.
class Game {
 public:
  virtual ~Game() = default;
  [[nodiscard]] virtual std::unique_ptr<Game> copy() const = 0;

  /// A copy in which all that is hidden from `viewer` is dealt anew: a game that this one might be,
  /// for all the viewer knows. It depends on nothing hidden, since bots are given it. Only a game
  /// without secrets may keep this default.
  [[nodiscard]] virtual std::unique_ptr<Game> redealt(Viewer /*viewer*/, Random& /*random*/) const {
    return copy();
  }

  /// Shuffles what no seat has seen yet, and takes all later chance from `deal`. Stored games
  /// depend on how. Only a game without secrets may keep this default.
  virtual void reshuffle(const Deal& /*deal*/) {}

  /// Several seats when they answer at the same time. None only with an outcome, or in a lull.
  [[nodiscard]] virtual SeatSet to_act() const = 0;
  [[nodiscard]] virtual WaitPhase wait_phase() const { return WaitPhase::kNone; }
  /// Ends a lull in which nobody is to act. Another may follow.
  virtual std::vector<Scoring> proceed() { return {}; }

  /// Sorted, and never empty. `seat` is among `to_act`, here and in the next three functions.
  [[nodiscard]] virtual std::vector<std::string> legal_actions(Seat seat) const = 0;

  /// The legal action to play for a seat that does not answer in time.
  [[nodiscard]] virtual std::string default_action(Seat seat) const = 0;

  /// The action that the seat's standing orders give, if they leave nothing to decide.
  [[nodiscard]] virtual std::optional<std::string> ordered_action(
      Seat /*seat*/, const OrderSet& /*orders*/) const {
    return std::nullopt;
  }

  /// The particular orders that a seat could give now, whether or not it is to act. They are its
  /// secret.
  [[nodiscard]] virtual std::vector<ParticularOrder> possible_orders(
      Seat /*seat*/, const OrderSet& /*orders*/) const {
    return {};
  }

  /// A refusal goes to `seat`, so it may tell only what that seat sees.
  virtual Result<PlayedMove> apply(Seat seat, std::string_view action, const Step& step) = 0;

  virtual void show(View& view) const = 0;
  [[nodiscard]] virtual Placement placement() const = 0;

  /// By seat. Empty in a game that keeps no count.
  [[nodiscard]] virtual std::vector<double> scores() const = 0;
  [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;

  /// If not, the game is drawn when the seat's opponent runs out of time.
  [[nodiscard]] virtual bool can_win_on_time(Seat /*seat*/) const { return true; }

  /// In a game of several hands, how many have ended.
  [[nodiscard]] virtual std::int64_t rounds() const { return 0; }

  [[nodiscard]] virtual SeatTally tally(Seat /*seat*/) const { return {}; }

  /// Stored once, when the game ends or is given up.
  [[nodiscard]] virtual std::vector<DetailRows> details() const { return {}; }

  /// Named values that `verify` prints beside the scores.
  [[nodiscard]] virtual std::vector<std::pair<std::string, std::string>> summary() const {
    return {};
  }
};

/// With a list of actions, this decides a game's state in every later release.
struct Setup {
  int rules_version = 1;
  std::size_t seats = 2;
  Options options;
  /// In the game's own notation; empty for the usual start.
  std::string position;
  /// The sources of the `Deal`.
  std::string secret;
  std::vector<std::string> contributions;
};

struct Bot;
struct Record;

/// How a game between random players went.
struct Playout {
  Outcome outcome;
  std::int64_t actions = 0;
  /// In a game of several hands, how many.
  std::int64_t rounds = 0;
};

/// Plays a whole game of one setup from a deal, choosing uniformly among the legal actions.
using RandomPlayer = std::function<Playout(const Deal& deal, Random& random)>;

/// What a record says beside the play, such as the players' names, in its order.
using Tags = std::vector<std::pair<std::string, std::string>>;

/// A kind of file, other than our own record, that holds one kind of game.
struct Format {
  std::string_view name;
  bool (*recognises)(std::string_view text);
  /// As `read_records`.
  Result<> (*read)(std::string_view text, const std::function<void(const Record&)>& found);
  /// Null for a format that is only read.
  Result<std::string> (*write)(const Record& record) = nullptr;
  /// Optional. Adds what only the name of such a file tells.
  void (*read_file_name)(Tags& tags, std::string_view name) = nullptr;
};

/// A question that a game answers without a table, such as what a hand is worth.
struct Tool {
  std::string_view name;
  /// From one JSON object to another. It must be quick, as it runs on the loop.
  Result<std::string> (*answer)(std::string_view question);
};

/// A command of the line protocol that stands for an action.
struct LineCommand {
  std::string_view name;
  /// The action's words. `{x}` is the property `x`, and `{x?}` one that may be left out.
  std::string_view pattern;
};

/// A kind of game.
struct Rules {
  std::string_view name;
  std::string_view title;
  /// Rises when a correction would change a stored game; `create` still plays the older versions.
  int version = 1;
  std::size_t min_seats = 2;
  std::size_t max_seats = 2;
  /// How many there are where nobody says.
  std::size_t usual_seats = 2;
  /// Whether a record may have a single player, though a table may not.
  bool solitaire_records = false;
  /// What each seat is called, up to `max_seats`: one capitalised word, as it is a record's tag.
  std::vector<std::string_view> roles;
  OptionSet options;
  /// Whether the game has chance or hidden pieces, which its record would give away.
  bool has_secrets = false;
  /// Whether it may be a secret who is to act. Each seat's clock is then its secret too.
  bool has_secret_answers = false;
  bool draws_by_agreement = false;
  /// Only for a game of two without secrets or scorings.
  bool takebacks = false;
  Catalogue catalogue;

  /// `setup` has a possible number of seats and version, and every option in its type.
  Result<std::unique_ptr<Game>> (*create)(const Setup& setup) = nullptr;

  /// Optional. Mends a word that a person typed into a spelling that `apply` reads. Gives nothing
  /// for a word that is not written like an action, and an empty text for a mark to pass over.
  std::optional<std::string> (*tidy)(std::string_view word) = nullptr;

  std::vector<Format> formats = {};
  std::vector<LineCommand> line_commands = {};
  std::vector<StandingOrder> standing_orders = {};
  /// Optional. Whether a name has the form of a particular order.
  bool (*is_particular_order)(std::string_view name) = nullptr;
  std::vector<Statistic> statistics = {};
  std::vector<Tool> tools = {};
  /// Optional. What the game's tiles look like.
  std::string (*tiles_as_json)() = nullptr;

  /// Optional; without it the game has only the bot `random`.
  const Bot* mind = nullptr;
  /// Optional. Random games through the same rules as `create`'s, but with no text in between.
  /// `create` has accepted `setup`.
  RandomPlayer (*random_player)(const Setup& setup) = nullptr;
};

/// The kinds of game that a program knows.
using Registry = std::span<const Rules* const>;

Result<const Rules*> find_rules(Registry registry, std::string_view name);

}  // namespace parlor
