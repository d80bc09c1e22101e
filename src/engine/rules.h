#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "engine/options.h"
#include "engine/parts/hidden_information.h"
#include "engine/parts/line_protocol.h"
#include "engine/parts/notation.h"
#include "engine/parts/sql_projection.h"
#include "engine/parts/standing_orders.h"
#include "engine/parts/statistics.h"
#include "engine/parts/time_limit.h"
#include "engine/parts/timeout_rule.h"
#include "engine/parts/tournament_rules.h"
#include "engine/parts/wait_phases.h"

namespace parlor {

/// A setup and a list of actions determine a game's state, in every later release too.
struct Setup {
  int rules_version = 1;
  std::size_t seats = 2;
  Options options;
  /// The start position in the game's own notation, or empty for the standard one.
  std::string position;
  /// The inputs of the `Deal`.
  std::string secret;
  std::vector<std::string> contributions;
};

struct SeatRules {
  std::size_t min = 2;
  std::size_t max = 2;
  /// The default number of seats.
  std::size_t default_count = 2;
  /// The name of each seat, up to `max`. It is one capitalised word, since it is a record's tag.
  std::vector<std::string_view> roles;
  /// Whether a record may have a single player, though a table may not.
  bool solitaire_records = false;
};

/// What a table must know of a kind of game.
struct Traits {
  /// Whether the game has chance or hidden pieces, which its record would give away.
  bool has_secrets = false;
  /// Whether it may be a secret who is to act. Each seat's clock is then its secret too.
  bool has_secret_answers = false;
  /// Whether all seats see the same and only one acts at a time, so that they can share a screen.
  bool open_play = false;
  bool draws_by_agreement = false;
  /// Only with `open_play`.
  bool takebacks = false;
  /// Where a turn has several steps, how the action begins that a takeback returns to. The steps
  /// after it are taken back with it.
  std::string_view main_step = {};
  /// Whether games often begin alike, so that an opening explorer is of use. Its `Game` is then
  /// `Analysable`.
  bool has_openings = false;
};

/// The result of a game between random players.
struct Playout {
  Outcome outcome;
  std::int64_t actions = 0;
  /// The number of rounds, in a game that has them.
  std::int64_t rounds = 0;
};

/// Plays a whole game of one setup from a deal, choosing uniformly among the legal actions.
using RandomPlayer = std::function<Playout(const Deal& deal, Random& random)>;

struct Bot;
class ClientView;
struct Encoding;
struct PuzzleRules;
struct Tool;

/// A kind of game.
struct Rules {
  std::string_view name;
  Message title;
  /// Raise it when a correction would change a stored game. `create` still plays older versions.
  int version = 1;
  SeatRules seats;
  OptionSet options;
  Traits traits;
  /// `setup` has a valid number of seats and version, and every option in its own type.
  Result<std::unique_ptr<Game>> (*create)(const Setup& setup) = nullptr;

  // The rest is optional.

  SqlSchema sql = {};
  Notation notation = {};
  LineProtocol line_protocol = {};
  OrderTypes orders = {};
  std::vector<Statistic> statistics = {};
  TournamentRules tournament = {};
  std::vector<const Tool*> tools = {};
  /// Without it, the game has only the bot `random`.
  const Bot* bot = nullptr;
  /// Plays random games by the same rules as `create`, but faster, since no action becomes text.
  /// `create` has accepted `setup`.
  RandomPlayer (*random_player)(const Setup& setup) = nullptr;
  /// The game as numbers for a neural network. Its `Game` is then `Encodable`.
  const Encoding* encoding = nullptr;
  /// Builds a game from the view of a seat that is to act, for a program that has only that seat's
  /// events. It gives the seat the same actions, observation and bots' choices as the true game.
  /// `setup` has the table's seats and all options, but no position and no secret.
  Result<std::unique_ptr<Game>> (*from_view)(const Setup& setup, const ClientView& view,
                                             Seat seat) = nullptr;
  const PuzzleRules* puzzles = nullptr;
  /// Strong players whom a player's statistics are compared with.
  ReferencePlayers reference = {};
};

/// The kinds of game that a program knows.
using Registry = std::span<const Rules* const>;

Result<const Rules*> find_rules(Registry registry, std::string_view name);

}  // namespace parlor
