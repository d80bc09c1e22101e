#pragma once

#include "server/tables/state/applying.h"
#include "server/tables/state/timing/cover_pauses.h"

namespace parlor {

/// How a table waits in a game's `WaitPhase`s.
struct Waits {
  /// The phase in which the table waits for its people or for a timer.
  WaitPhase phase = WaitPhase::kNone;
  /// Who wants the next round to be dealt.
  SeatSet ready = {};
  CoverPauses cover;

  /// Set during a wait for secret answers, if a cover pause was drawn for it.
  [[nodiscard]] std::optional<Millis> cover_ends_at() const {
    const auto& wait = cover.current();
    return wait && wait->cover ? std::optional(wait->began + *wait->cover) : std::nullopt;
  }
};

[[nodiscard]] bool needs_cover_pauses(const TableState& table);

/// Returns the callback that the match calls at each wait phase. It also ends the orders that last
/// for one round, and refills the clocks.
ShouldWait decide_waits(Applying& applying);
/// Notes that a wait for secret answers has begun or ended with this entry.
void follow_secret_wait(Applying& applying);

Result<bool> handle(Applying& applying, const entry::Ready& kind);
Result<bool> handle(Applying& applying, const entry::Proceed& kind);

}  // namespace parlor
