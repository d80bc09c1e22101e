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
#include "engine/parts/timeout_rule.h"
#include "engine/parts/wait_phases.h"

namespace parlor {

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

struct SeatRules {
  std::size_t min = 2;
  std::size_t max = 2;
  /// How many there are where nobody says.
  std::size_t usual = 2;
  /// What each seat is called, up to `max`: one capitalised word, as it is a record's tag.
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
  bool draws_by_agreement = false;
  /// Only for a game of two without secrets or scorings.
  bool takebacks = false;
};

/// How a game between random players went.
struct Playout {
  Outcome outcome;
  std::int64_t actions = 0;
  /// In a game of several rounds, how many.
  std::int64_t rounds = 0;
};

/// Plays a whole game of one setup from a deal, choosing uniformly among the legal actions.
using RandomPlayer = std::function<Playout(const Deal& deal, Random& random)>;

struct Bot;
struct Tool;

/// A kind of game.
struct Rules {
  std::string_view name;
  std::string_view title;
  /// It rises when a correction would change a stored game. `create` still plays the older ones.
  int version = 1;
  SeatRules seats;
  OptionSet options;
  Traits traits;
  /// `setup` has a possible number of seats and version, and every option in its type.
  Result<std::unique_ptr<Game>> (*create)(const Setup& setup) = nullptr;

  // The rest is optional.

  SqlSchema sql = {};
  Notation notation = {};
  LineProtocol line_protocol = {};
  OrderTypes orders = {};
  std::vector<Statistic> statistics = {};
  std::vector<const Tool*> tools = {};
  /// Without it, the game has only the bot `random`.
  const Bot* bot = nullptr;
  /// Random games through the same rules as `create`'s, but with no text in between. `create` has
  /// accepted `setup`.
  RandomPlayer (*random_player)(const Setup& setup) = nullptr;
};

/// The kinds of game that a program knows.
using Registry = std::span<const Rules* const>;

Result<const Rules*> find_rules(Registry registry, std::string_view name);

}  // namespace parlor
