#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"
#include "engine/outcome.h"
#include "engine/seat.h"
#include "engine/view.h"

namespace parlor {

/// Points that a seat scored by an action.
struct Scoring {
  Seat seat;
  double points;
  std::string reason;
  std::string details;
  bool operator==(const Scoring&) const = default;
};

/// An action that was played.
struct PlayedMove {
  /// The action as `legal_actions` writes it, however it was typed.
  std::string notation;
  /// Indexes into the game's `Catalogue`. A game without one leaves them as they are.
  std::size_t move_type = 0;
  std::optional<std::size_t> piece;
  std::vector<Scoring> scorings;
  bool operator==(const PlayedMove&) const = default;
};

/// A game calls this between the steps of an action (place, score, deal), so that viewers see each
/// of them. It is empty when nobody watches.
using Step = std::function<void()>;

/// The state of one game: a deterministic value that uses no socket, SQL, clock or random source.
/// These eight operations are all that a game must have. It may also inherit from any of the
/// interfaces in engine/parts.
class Game {
 public:
  virtual ~Game() = default;
  [[nodiscard]] virtual std::unique_ptr<Game> copy() const = 0;

  /// Returns several seats if they answer at the same time, and none only at the end or in a
  /// `WaitPhase`.
  [[nodiscard]] virtual SeatSet to_act() const = 0;
  /// The list is sorted, and never empty. Here and in the next two functions, `seat` is among
  /// `to_act`.
  [[nodiscard]] virtual std::vector<std::string> legal_actions(Seat seat) const = 0;
  /// The legal action to play for a seat that does not answer in time.
  [[nodiscard]] virtual std::string default_action(Seat seat) const = 0;
  /// A refusal is sent to `seat`, so it may reveal only what that seat sees.
  virtual Result<PlayedMove> apply(Seat seat, std::string_view action, const Step& step) = 0;

  virtual void show(View& view) const = 0;
  /// Returns each seat's score, or an empty list in a game without scores.
  [[nodiscard]] virtual std::vector<double> scores() const = 0;
  [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;

  /// One of the optional interfaces, or null if the game does not have it.
  template <class Part>
  [[nodiscard]] const Part* part() const {
    return dynamic_cast<const Part*>(this);
  }
  template <class Part>
  [[nodiscard]] Part* part() {
    return dynamic_cast<Part*>(this);
  }
};

}  // namespace parlor
