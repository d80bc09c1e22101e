#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/replay.h"

namespace parlor {

inline constexpr std::string_view kParlorFormat = "parlor";

/// The names of the formats, other than our own, in which a kind of game can be written.
std::vector<std::string_view> writable_formats(const Rules& rules);

/// Refuses a format that none of the games can be written in.
Result<> check_format(Registry registry, std::string_view format);

/// Replays a record and writes it, in our own format or in one of its game's `formats`.
Result<std::string> write_record(const Record& record, std::string_view format = kParlorFormat);

/// Writes, in our own format, a record that has been replayed without error. `commentary` has the
/// comments and variations that go before the first entry, and then after each.
std::string write_own_format(const Record& record, const ReplayedRecord& played,
                             std::span<const std::string> commentary = {});

}  // namespace parlor
