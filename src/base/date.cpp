#include "base/date.h"

#include <fmt/format.h>

#include <array>
#include <ctime>

#include "base/text.h"

namespace parlor {
namespace {

/// The program keeps the C locale, so the names of days and months are English.
constexpr std::array kDateFormats = {"%Y-%m-%d",     "%Y.%m.%d",    "%Y/%m/%d",     "%Y_%m_%d",
                                     "%Y年%m月%d日", "%d.%m.%Y",    "%d/%m/%Y",     "%m/%d/%Y",
                                     "%d-%m-%Y",     "%m-%d-%Y",    "%d %b %Y",     "%b %d, %Y",
                                     "%a, %d %b %Y", "%a %b %d %Y", "%a, %b %d, %Y"};

std::optional<Date> parse_date_as(const std::string& text, const char* format) {
  constexpr int kFirstYear = 1900;
  std::tm parts{};
  const char* const rest = strptime(text.c_str(), format, &parts);
  if (rest == nullptr || is_digit(*rest) || parts.tm_year < 0) return std::nullopt;
  const Date date =
      std::chrono::year(kFirstYear + parts.tm_year) / (parts.tm_mon + 1) / parts.tm_mday;
  return date.ok() ? std::optional(date) : std::nullopt;
}

}  // namespace

std::optional<Date> parse_date(std::string_view text) {
  constexpr std::size_t kMaxDateLength = 64;
  const std::string start = normalize_typed(text.substr(0, kMaxDateLength));
  std::optional<Date> found;
  for (const char* format : kDateFormats) {
    const auto date = parse_date_as(start, format);
    if (date && found && date != found) return std::nullopt;
    if (date) found = date;
  }
  return found;
}

std::string write_date(Date date, char separator) {
  return fmt::format("{1}{0}{2:02}{0}{3:02}", separator, int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

}  // namespace parlor
