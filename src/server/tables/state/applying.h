#pragma once

#include "server/tables/entry.h"

namespace parlor {

struct TableState;

/// An entry while it is being applied. Each kind of entry has an overload of `handle`, beside the
/// state that it changes. It returns false if the entry repeats an earlier one, and so has changed
/// nothing.
struct Applying {
  TableState& table;
  Entry& entry;
  const Step& step;
  /// Whether cover pauses are drawn and put into the entry, and not read from it.
  bool draws_cover_pauses = false;
  std::size_t cover_pauses_begun = 0;

  [[nodiscard]] Millis now() const { return entry.at; }
  /// For a kind whose sender is a seat.
  [[nodiscard]] Seat seat() const { return entry.seat.value_or(0); }
};

}  // namespace parlor
