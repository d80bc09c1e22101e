#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/rules.h"

namespace parlor {

/// A command is not a move and answers no prompt. A player may give one at any time, except
/// `kTimeOut`, which comes from the clock, and `kTimeLimit`, which comes from a tournament.
enum class Command : std::uint8_t {
  kResign,
  kOfferDraw,
  kAcceptDraw,
  kDeclineDraw,
  kTimeOut,
  kTimeLimit
};

inline constexpr std::array<std::string_view, 6> kCommandNames = {
    "resign", "offer_draw", "accept_draw", "decline_draw", "time_out", "time_limit"};

std::string_view name_of(Command command);
std::optional<Command> parse_command(std::string_view name);

inline constexpr std::string_view kResignation = "resignation";
inline constexpr std::string_view kAgreement = "agreement";
inline constexpr std::string_view kTimeout = "timeout";

/// The prefix of the record entry at which a table continued another table's game. The new table's
/// secret and its players' contributions follow, separated by spaces.
inline constexpr std::string_view kReshuffle = "reshuffle ";

/// An action or a command that was accepted, in its canonical notation.
struct PlayedEntry {
  Seat seat;
  std::string text;
  /// A reshuffle counts as a command.
  bool is_command = false;
};

/// The object that stands for the table itself in every game's view.
inline constexpr ObjectClass kTableClass{"Table"};
inline constexpr Object kTableObject{&kTableClass, 1};

/// Decides whether the game stops in a wait phase in which nobody is to act. If it is empty, the
/// game never stops.
using ShouldWait = std::function<bool(WaitPhase)>;

/// Wraps a game with what all games share: it checks turns, counts moves, and lets players resign
/// or agree a draw. Tables and records both play through it.
class Match {
 public:
  /// Validates `setup`, and fills in the options that it leaves out.
  static Result<Match> start(const Rules& rules, Setup setup);

  [[nodiscard]] Match copy() const;
  /// A copy in which all that `viewer` cannot see is dealt anew. Its setup no longer leads to it.
  [[nodiscard]] Match redealt(Viewer viewer, Random& random) const;

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const Setup& setup() const { return *setup_; }
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] int moves() const { return moves_; }
  [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
  [[nodiscard]] SeatSet to_act() const { return outcome_ ? SeatSet() : game_->to_act(); }
  [[nodiscard]] std::optional<Seat> draw_offer() const { return draw_offer_; }
  /// Whether the game can be played on: see `HiddenInformation::knows_pieces_of`.
  [[nodiscard]] bool knows_every_seat() const;
  /// Returns each seat's score, also before the end.
  [[nodiscard]] std::vector<double> scores() const;

  Result<PlayedMove> act(Seat seat, std::string_view action, const Step& step = {},
                         const ShouldWait& should_wait = {});

  /// The wait phase in which the game has stopped, if it has.
  [[nodiscard]] WaitPhase waiting_in() const {
    return phases_ == nullptr || outcome_ || to_act().any() ? WaitPhase::kNone
                                                            : phases_->wait_phase();
  }
  /// Continues a game that has stopped in a wait phase.
  std::vector<Scoring> proceed(const Step& step, const ShouldWait& should_wait);

  /// Returns false if the command had been given already, and so changed nothing.
  Result<bool> command(Seat seat, Command command);
  /// What `command` would return.
  [[nodiscard]] Result<bool> check(Seat seat, Command command) const;

  /// `sources` is what follows `kReshuffle`.
  void reshuffle(std::string_view sources);
  /// As `ChosenDraws::put_on_top`. The setup then no longer leads to this game.
  void put_on_top(std::string_view name);
  /// Repeats an entry that is known to be legal in this position.
  void follow(const PlayedEntry& played);

  /// Overrides the points of a finished game with those that an imported file states.
  void set_points(std::span<const double> points);

  void show(View& view) const;

 private:
  Match(const Rules& rules, std::shared_ptr<const Setup> setup, std::unique_ptr<Game> game);
  [[nodiscard]] Match with_game(std::unique_ptr<Game> game) const;
  void skip_waits(const Step& step, const ShouldWait& should_wait, std::vector<Scoring>& scorings);
  void end_by(Seat seat, Command command);

  const Rules* rules_;
  /// Copies share it, since its options take longer to copy than most games.
  std::shared_ptr<const Setup> setup_;
  std::unique_ptr<Game> game_;
  /// That part of `game_`, or null. Looking it up costs as much as a mahjong action.
  WaitPhases* phases_;
  int moves_ = 0;
  bool has_time_limit_ = false;
  std::optional<Seat> draw_offer_;
  std::optional<std::pair<Seat, Command>> ended_by_;
  std::optional<Outcome> outcome_;
};

}  // namespace parlor
