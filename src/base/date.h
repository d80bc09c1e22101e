#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

using Date = std::chrono::year_month_day;

/// The day with which `text` begins, such as `2023.10.14`, `14.10.2023` or `Sat, 14 Oct 2023`.
/// Nothing if it has two readings, as `3/4/2023` has.
std::optional<Date> parse_date(std::string_view text);

/// The year, the month and the day, such as `2026.12.25`.
std::string write_date(Date date, char separator);

}  // namespace parlor
