#include "server/tables/bots/bots.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"

namespace parlor {
namespace {

/// In the order of `Level`.
constexpr std::array<std::string_view, 3> kLevelNames = {"easy", "normal", "strong"};

}  // namespace

std::vector<std::string_view> bots_of(const Rules& rules) {
  std::vector<std::string_view> names = {kRandomBot};
  if (rules.bot != nullptr) std::ranges::copy(kLevelNames, std::back_inserter(names));
  return names;
}

std::string_view default_bot(const Rules& rules) {
  return rules.bot != nullptr ? kLevelNames[static_cast<std::size_t>(Level::kNormal)] : kRandomBot;
}

Result<Player> find_bot(const Rules& rules, std::string_view name) {
  const auto names = bots_of(rules);
  if (std::ranges::count(names, name) == 0) {
    return refuse(Code::kBadOption, tr("there is no bot {name}; the bots are: {bots}",
                                       in_quotes(name), fmt::to_string(fmt::join(names, ", "))));
  }
  return Player{.name = fmt::format("{}{} bot", to_upper(name.front()), name.substr(1)),
                .bot = std::string(name)};
}

bool needs_search(std::string_view bot, const Prompt& prompt) {
  return bot != kRandomBot && prompt.actions.size() > 1;
}

std::string answer_of_bot(std::string_view bot, const Rules& rules, const Game& game, Seat seat,
                          const Prompt& prompt, const Deal& deal, const Budget& budget) {
  Random random =
      deal.stream(Purpose::kBot, (static_cast<std::uint64_t>(prompt.id) * kMaxSeats) + seat);
  if (!needs_search(bot, prompt)) return random.pick(prompt.actions);
  const auto level = static_cast<Level>(std::ranges::find(kLevelNames, bot) - kLevelNames.begin());
  return choose(*rules.bot, game, seat, level, budget, random);
}

}  // namespace parlor
