#include "server/tables/bots/bots.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"

namespace parlor {

Result<Player> find_bot(const Rules& rules, std::string_view name) {
  const auto found = find_level(rules, name);
  if (!found) return propagate(found);
  const std::optional<Level> level = *found;
  return Player{.name = level && name == numbered_name(*level)
                            ? fmt::format("Level {} bot", *level)
                            : fmt::format("{}{} bot", to_upper(name.front()), name.substr(1)),
                .bot = std::string(name)};
}

Result<Player> find_bot(const Rules& rules, std::string_view name, std::size_t seats,
                        OutsideBots outside) {
  if (auto built_in = find_bot(rules, name)) return built_in;
  for (const OutsideBot* bot : outside_bots_of(rules, outside)) {
    if (bot->name != name) continue;
    if (bot->seats.value_or(seats) == seats) return Player{.name = bot->name, .bot = bot->name};
    return refuse(Code::kBadOption, tr("the bot {name} plays only at tables with {count} seats",
                                       in_quotes(name), *bot->seats));
  }
  return refuse(Code::kBadOption,
                tr("there is no bot {name}; the bots are: {bots}", in_quotes(name),
                   fmt::to_string(fmt::join(all_bots_of(rules, outside), ", "))));
}

std::vector<const OutsideBot*> outside_bots_of(const Rules& rules, OutsideBots outside) {
  std::vector<const OutsideBot*> bots;
  for (const OutsideBot& bot : outside) {
    if (std::ranges::count(bot.games, &rules) > 0) bots.push_back(&bot);
  }
  return bots;
}

std::vector<std::string_view> all_bots_of(const Rules& rules, OutsideBots outside) {
  std::vector<std::string_view> names = bots_of(rules);
  for (const OutsideBot* bot : outside_bots_of(rules, outside)) names.emplace_back(bot->name);
  return names;
}

Result<> add_outside_bots(Connection& db, OutsideBots outside, Millis now) {
  for (const OutsideBot& bot : outside) {
    if (find_account(db, name_key(bot.name)))
      return refuse(Code::kMalformed,
                    plain("--bot {}: an account has that name", in_quotes(bot.name)));
    add_bot(db, {.name = bot.name, .bot = bot.name}, now);
  }
  return {};
}

bool needs_search(std::string_view bot, const Prompt& prompt) {
  return bot != kRandomBot && prompt.actions.size() > 1;
}

std::string answer_of_bot(std::string_view bot, const Rules& rules, const Game& game, Seat seat,
                          const Prompt& prompt, const Deal& deal, const Budget& budget) {
  Random random =
      deal.stream(Purpose::kBot, (static_cast<std::uint64_t>(prompt.id) * kMaxSeats) + seat);
  if (!needs_search(bot, prompt)) return random.pick(prompt.actions);
  return choose(*rules.bot, game, seat, find_level(rules, bot).value().value(), budget, random);
}

}  // namespace parlor
