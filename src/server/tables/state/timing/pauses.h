#pragma once

#include <optional>

#include "server/tables/state/applying.h"

namespace parlor {

/// A pause of the clocks, which the people at a table agree on.
struct Pause {
  /// The seats that want a pause, or during a pause those that want to resume.
  SeatSet votes;
  std::optional<Millis> began_at;
  /// Set once one player has asked to resume.
  std::optional<Millis> ends_at;
  /// Whether a tournament's organiser has ordered it, who alone can end it.
  bool is_halt = false;
};

/// Begins or ends a pause if all the people want that, and returns whether it did.
bool count_pause_votes(TableState& table, Millis now);

Result<bool> handle(Applying& applying, const entry::OfferPause& kind);
Result<bool> handle(Applying& applying, const entry::AcceptPause& kind);
Result<bool> handle(Applying& applying, const entry::DeclinePause& kind);
Result<bool> handle(Applying& applying, const entry::Resume& kind);
Result<bool> handle(Applying& applying, const entry::Unpause& kind);
Result<bool> handle(Applying& applying, const entry::Halt& kind);
Result<bool> handle(Applying& applying, const entry::LiftHalt& kind);

}  // namespace parlor
