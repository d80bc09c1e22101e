#pragma once

#include <array>
#include <optional>

#include "server/tables/model.h"

namespace parlor {

/// Refuses a setting that no game can be played with.
Result<> check_clock(const ClockSetting& setting);

/// The clocks of one table. They know the time only from the journal's entries. Without a setting
/// they still say since when a seat has been asked.
class Clocks {
 public:
  Clocks(const ClockSetting& setting, std::size_t seats);

  /// Whether running out ends the game, and not only the move.
  [[nodiscard]] bool running_out_loses() const { return seats_ == 2; }

  /// A clock that runs already runs on, as through the steps of one turn.
  void start(Seat seat, Millis now);
  /// Charges the bank, and for a move that was made adds the increment.
  void stop(Seat seat, Millis now, bool has_moved);
  /// Notes that everybody has seen the game move on.
  void touch(Millis now) { touched_at_ = now; }
  /// Charges nobody for this time. It is negative when the server's time has stepped back.
  void postpone(Millis time);
  /// Charges the seat for none of the time that comes, up to `length` or its next move. This
  /// replaces what is left of an earlier grace.
  void give_grace(Seat seat, Millis now, Millis length);
  [[nodiscard]] Millis grace_left(Seat seat, Millis now) const;

  [[nodiscard]] std::optional<Millis> asked_at(Seat seat) const {
    return clocks_.at(seat).asked_at;
  }
  [[nodiscard]] std::optional<Millis> deadline(Seat seat) const;
  /// How long the seat may take over one answer.
  [[nodiscard]] Millis allowance(Seat seat) const;
  /// At a move a day: when whoever is to act runs out, which tells nothing of who that is.
  [[nodiscard]] Millis common_deadline() const { return touched_at_ + setting_.per_move; }
  /// As it stood when the seat was asked.
  [[nodiscard]] Millis bank(Seat seat) const { return clocks_.at(seat).bank; }

  /// With `secret`, a seat's clock would tell the others that it has been asked.
  void show(View& view, bool secret) const;

  /// At days a move, the seats whose running out has been claimed.
  SeatSet claimed;

 private:
  struct Clock {
    Millis bank = 0;
    std::optional<Millis> asked_at;
    /// Since then, with all of a grace that is not over.
    Millis excused = 0;
    std::optional<Millis> grace_until;
  };

  ClockSetting setting_;
  std::size_t seats_;
  std::array<Clock, kMaxSeats> clocks_;
  Millis touched_at_ = 0;
};

}  // namespace parlor
