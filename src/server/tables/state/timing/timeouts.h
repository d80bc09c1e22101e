#pragma once

#include <optional>

#include "server/tables/state/applying.h"

namespace parlor {

/// An entry that a timer will bring.
struct Timeout {
  entry::Any what;
  Millis at;
};

[[nodiscard]] std::optional<Timeout> next_timeout(const TableState& table);

/// In a correspondence game, the time from which a time-out may be claimed. While it is secret who
/// is to act, anybody's vacation delays it.
[[nodiscard]] Millis claim_time(const TableState& table);

/// Shifts the clocks and every running wait by `time`.
void postpone_deadlines(TableState& table, Millis time, Millis now);

/// Where running out does not end the game, this turns the entry into the seat's default action.
Result<bool> handle(Applying& applying, const entry::TimeOut& kind);
Result<bool> handle(Applying& applying, const entry::ClaimTimeout& kind);
Result<bool> handle(Applying& applying, const entry::Return& kind);
Result<bool> handle(Applying& applying, const entry::Downtime& kind);
Result<bool> handle(Applying& applying, const entry::ClockStep& kind);
Result<bool> handle(Applying& applying, const entry::Grace& kind);
Result<bool> handle(Applying& applying, const entry::Vacation& kind);

}  // namespace parlor
