#pragma once

#include <cstddef>

#include "records/record.h"

/// What a file may hold: far more than people bring, and little enough to keep memory and time in
/// proportion to its size. docs/records.md states these.
namespace parlor {

inline constexpr std::size_t kMostGamesInAFile = 100'000;
inline constexpr std::size_t kMostLinesInAFile = 4'000'000;
/// In a record or a list of moves.
inline constexpr std::size_t kLongestRecordLine = std::size_t{1} << 20U;
/// Actions and commands of one game. A live table holds fewer.
inline constexpr std::size_t kMostRecordEntries = 50'000;
/// For tags that are only kept, and for options.
inline constexpr std::size_t kMostRecordTags = 200;
/// In bytes, of a name or title in another program's file.
inline constexpr std::size_t kLongestForeignTag = std::size_t{64} << 10U;
inline constexpr std::size_t kMostRecordContributions = 16;
/// In a game of several hands.
inline constexpr std::size_t kMostRecordedHands = 1000;

/// As `read_by_format`, but stops with a refusal at the first game beyond so many.
Result<> read_at_most(std::size_t games, std::string_view bytes, Registry registry,
                      const std::function<void(const Record&, const Format*)>& found,
                      std::string_view encoding = {});

}  // namespace parlor
