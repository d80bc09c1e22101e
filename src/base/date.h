#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace parlor {

using Date = std::chrono::year_month_day;

/// Parses the date at the start of `text`, such as `2023.10.14` or `Sat, 14 Oct 2023`. Returns
/// nothing for an ambiguous one, such as `3/4/2023`.
std::optional<Date> parse_date(std::string_view text);

/// Writes the year, the month and the day, as in `2026.12.25`.
std::string write_date(Date date, char separator);

}  // namespace parlor
