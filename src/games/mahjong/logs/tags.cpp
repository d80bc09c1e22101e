#include "games/mahjong/logs/tags.h"

#include <fmt/format.h>

#include "core/text.h"
#include "games/mahjong/rules.h"

namespace parlor::mahjong::logs {

std::string seat_tag(Seat seat, std::string_view suffix) {
  return fmt::format("{}{}", rules().roles.at(seat), suffix);
}

void add_tag(Tags& tags, std::string name, std::string_view value) {
  if (!value.empty() && tag_value(tags, name).empty()) tags.emplace_back(std::move(name), value);
}

void add_log_id(Tags& tags, std::string_view text) {
  constexpr std::size_t kHourDigits = 10;
  const std::size_t mark = text.find("gm-");
  if (mark == std::string_view::npos || mark < kHourDigits) return;
  std::string_view id = text.substr(mark - kHourDigits);
  id = id.substr(0, id.find_first_of("&.# "));
  if (add_date(tags, fmt::format("{}.{}.{}", id.substr(0, 4), text.substr(mark - 6, 2),
                                 text.substr(mark - 4, 2))))
    add_tag(tags, "Log", id);
}

bool add_date(Tags& tags, std::string_view text) {
  const auto date = parse_date(text);
  if (!date) return false;
  add_tag(tags, "Date",
          fmt::format("{}.{:02}.{:02}", int{date->year()}, unsigned{date->month()},
                      unsigned{date->day()}));
  return true;
}

std::string_view rank_named(int number) {
  static constexpr std::array<std::string_view, 21> kNames = {
      "新人", "９級", "８級", "７級", "６級", "５級", "４級", "３級", "２級", "１級", "初段",
      "二段", "三段", "四段", "五段", "六段", "七段", "八段", "九段", "十段", "天鳳"};
  return number >= 0 && number < std::ssize(kNames) ? kNames.at(number) : "";
}

}  // namespace parlor::mahjong::logs
