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

/// What a player may say at any time, or for the last of them a clock. A command is no move and
/// answers no prompt.
enum class Command : std::uint8_t { kResign, kOfferDraw, kAcceptDraw, kDeclineDraw, kTimeOut };

inline constexpr std::array<std::string_view, 5> kCommandNames = {
    "resign", "offer_draw", "accept_draw", "decline_draw", "time_out"};

std::string_view name_of(Command command);
std::optional<Command> parse_command(std::string_view name);

inline constexpr std::string_view kResignation = "resignation";
inline constexpr std::string_view kAgreement = "agreement";
inline constexpr std::string_view kTimeout = "timeout";

/// Begins the entry of a record at which one table took a game over from another. That table's
/// secret and its players' contributions follow, each after a space.
inline constexpr std::string_view kReshuffle = "reshuffle ";

/// A step in a game's line of play, in the rules' own spelling.
struct Played {
  Seat seat;
  std::string text;
  /// A reshuffle counts as one.
  bool is_command = false;
};

/// The object that stands for the table itself in every game's view.
inline constexpr ObjectClass kTableClass{"Table"};
inline constexpr Object kTableObject{&kTableClass, 1};

/// Asked at each lull in which nobody is to act whether the game is to stand still there. Without
/// one, it never does.
using ShouldWait = std::function<bool(WaitPhase)>;

/// A game with what surrounds any game: whose turn is checked, moves are counted, and players may
/// resign or agree a draw. Tables and records both play through this.
class Match {
 public:
  /// Checks `setup`, whose options need not be complete.
  static Result<Match> start(const Rules& rules, Setup setup);

  [[nodiscard]] Match copy() const;

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] int moves() const { return moves_; }
  [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
  [[nodiscard]] SeatSet to_act() const { return outcome_ ? SeatSet() : game_->to_act(); }
  /// By seat, also before the end.
  [[nodiscard]] std::vector<double> scores() const;

  Result<PlayedMove> act(Seat seat, std::string_view action, const Step& step = {},
                         const ShouldWait& hold = {});

  /// The lull in which the game stands still, if it does.
  [[nodiscard]] WaitPhase waiting_in() const {
    return outcome_ || to_act().any() ? WaitPhase::kNone : wait_phase_of(*game_);
  }
  /// Lets a game that stands still go on.
  std::vector<Scoring> proceed(const Step& step, const ShouldWait& hold);

  /// False if the command had been given already, and so changed nothing.
  Result<bool> command(Seat seat, Command command);

  /// `sources` is what follows `kReshuffle`.
  void reshuffle(std::string_view sources);
  /// Repeats a step that has been played from this position before.
  void follow(const Played& played);

  /// For a finished game from elsewhere, whose file states what each seat won.
  void set_points(std::span<const double> points);

  void show(View& view) const;

 private:
  Match(const Rules& rules, Setup setup, std::unique_ptr<Game> game);
  void skip_waits(const Step& step, const ShouldWait& hold, std::vector<Scoring>& scorings);
  void end_by(Seat seat, Command command);

  const Rules* rules_;
  Setup setup_;
  std::unique_ptr<Game> game_;
  int moves_ = 0;
  std::optional<Seat> draw_offer_;
  std::optional<std::pair<Seat, Command>> ended_by_;
  std::optional<Outcome> outcome_;
};

}  // namespace parlor
