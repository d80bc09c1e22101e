#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "server/tables/model.h"

namespace parlor {

/// Refuses a setting that no game can be played with.
Result<> check_clock(const ClockSetting& setting);

/// The clocks of one table. They know the time only from the journal's entries. At a table without
/// a clock they still record when each seat was asked.
class Clocks {
 public:
  Clocks(const ClockSetting& setting, std::size_t seats);

  /// Whether running out ends the game, and not only the move.
  [[nodiscard]] bool running_out_loses() const { return seats_ == 2; }

  /// A running clock keeps running, as through the steps of one turn.
  void start(Seat seat, Millis now);
  /// Charges the bank, and for a move that was made adds the increment.
  void stop(Seat seat, Millis now, bool has_moved);
  /// Refills the banks, if the setting says so.
  void end_round(Millis now);
  /// Records the time of the latest change that everybody saw.
  void touch(Millis now);
  /// Gives the time before `now` back to everybody, except what a vacation has given already. It is
  /// negative when the server's time has stepped back.
  void postpone(Millis time, Millis now);
  /// Stops charging the seat for `length`, or until its next move. This replaces what is left of an
  /// earlier grace period.
  void give_grace(Seat seat, Millis now, Millis length);
  [[nodiscard]] Millis grace_left(Seat seat, Millis now) const;
  /// Stops a clock of days from now until then, in place of an earlier vacation. It gives nothing
  /// to a seat whose time has run out already. Returns false if that is the seat's vacation anyway.
  bool set_vacation(Seat seat, Millis now, Millis until);
  /// A pause gives back all of its own length, so vacations count for nothing during it.
  void set_paused(bool paused, Millis now);

  [[nodiscard]] std::optional<Millis> asked_at(Seat seat) const {
    return clocks_.at(seat).asked_at;
  }
  [[nodiscard]] std::optional<Millis> deadline(Seat seat) const;
  /// How long the seat may take over one answer.
  [[nodiscard]] Millis allowance(Seat seat) const;
  /// In a correspondence game, the time by which any of these seats must have acted, if it is to
  /// act. It does not reveal which of them are.
  [[nodiscard]] Millis common_deadline(SeatSet seats) const;
  /// The bank as it was when the seat was asked.
  [[nodiscard]] Millis bank(Seat seat) const { return clocks_.at(seat).bank; }

  /// With `secret`, each seat sees only its own clock, which would reveal to the others that it has
  /// been asked.
  void show(View& view, bool secret) const;

  /// In a correspondence game, the seats whose time-out has been claimed.
  SeatSet claimed;

 private:
  struct Clock {
    Millis bank = 0;
    std::optional<Millis> asked_at;
    /// The time since `asked_at` that is not charged, including all of a grace period that is still
    /// running.
    Millis uncharged = 0;
    std::optional<Millis> grace_until;
    Millis vacation_until = 0;
    /// How much of the seat's vacations lies after `touched_at_`.
    Millis vacation_since_touch = 0;

    [[nodiscard]] Millis vacation_left(Millis now) const {
      return std::max<Millis>(vacation_until - now, 0);
    }
  };

  /// A deadline allows for the whole rest of a vacation in advance, unless it has passed.
  void credit_vacation(Seat seat, Millis now, Millis time);

  ClockSetting setting_;
  std::size_t seats_;
  std::array<Clock, kMaxSeats> clocks_;
  Millis touched_at_ = 0;
  bool paused_ = false;
};

}  // namespace parlor
