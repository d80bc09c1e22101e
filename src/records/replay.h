#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace parlor {

/// The deal that a record's commitment proves.
struct CommittedDeal {
  std::string commitment;
  std::vector<std::string> contributions;
  /// The number of earlier actions that were played on another table's deal.
  int actions_before = 0;
};

/// A record, replayed up to its end or its first error.
struct ReplayedRecord {
  /// It is absent if the game could not start.
  std::optional<Match> match;
  struct Entry : PlayedEntry {
    /// Whether the entry is ambiguous without its seat.
    bool needs_seat;
  };
  std::vector<Entry> entries;
  std::optional<CommittedDeal> deal;
  /// A refusal names the place and the cause.
  Result<> status;
};

/// Replays a record through the rules, and compares every result that it states.
ReplayedRecord play(const Record& record);

/// Gives the seats of a finished game the points that its `kPointsTag` states, if it has one.
Result<> award_stated_points(const Tags& tags, Match& match);

/// Returns `1-0`, `0-1` or `1/2-1/2` for a finished game of two seats, and otherwise `*`.
std::string_view result_text(const Match& match);

/// Returns the seats' scores as the tag `Scores` holds them.
std::string scores_text(const Match& match);

}  // namespace parlor
