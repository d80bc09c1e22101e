#include "cli/commands/bot.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <memory>
#include <ranges>

#include "base/crypto.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "engine/bot.h"
#include "engine/stream_client.h"
#include "games/registry.h"

namespace parlor::cli {
namespace {

constexpr int kBotThinkTime = 100;

struct BotFlags {
  std::string game;
  std::optional<int> seat;
  std::string level;
  std::string protocol = "stream";
  std::optional<int> think_ms;
  std::optional<int> nodes;
  std::string seed;
};

Result<> check_bot_flags(const BotFlags& flags, const Rules& rules) {
  if (flags.think_ms && flags.nodes)
    return refuse(Code::kMalformed, plain("give --think-ms or --nodes, not both"));
  if (flags.think_ms.value_or(1) < 1 || flags.nodes.value_or(1) < 1)
    return refuse(Code::kMalformed,
                  plain("{} is 1 or more", flags.nodes ? "--nodes" : "--think-ms"));
  if (flags.seat && (*flags.seat < 0 || std::cmp_greater_equal(*flags.seat, rules.seats.max)))
    return refuse(Code::kMalformed, plain("SEAT is 0 to {}", rules.seats.max - 1));
  if (flags.protocol != "stream" && flags.protocol != "mjai")
    return refuse(Code::kMalformed, plain("--protocol is stream or mjai"));
  return {};
}

/// `level` is empty for the bot `random`.
Chooser chooser_for(const BotFlags& flags, const Rules& rules, std::optional<Level> level) {
  const Deal chance(flags.seed.empty() ? random_token(12) : flags.seed);
  return [&flags, &rules, level, chance](const Game& game, const Prompt& prompt) {
    Random random = chance.stream(
        Purpose::kBot, (static_cast<std::uint64_t>(prompt.id) * kMaxSeats) + prompt.seat);
    if (!level || prompt.actions.size() == 1) return random.pick(prompt.actions);
    const auto budget = [&flags] {
      return flags.nodes ? Budget::of_nodes(*flags.nodes)
                         : Budget::of_processor_time(flags.think_ms.value_or(kBotThinkTime));
    };
    const auto is_offered = [&prompt](const std::string& action) {
      return std::ranges::binary_search(prompt.actions, action);
    };
    std::string chosen = choose(*rules.bot, game, prompt.seat, *level, budget(), random);
    if (is_offered(chosen)) return chosen;
    // The analysis has at least the action that it is asked about.
    const Analysis analysis =
        analyze_decision(*rules.bot, game, prompt.seat, prompt.actions.front(), budget(), random);
    return std::ranges::find_if(analysis.candidates, is_offered, &Candidate::action)->action;
  };
}

Responder stream_responder(const Rules& rules, Chooser chooser) {
  return
      [&rules, client = std::make_shared<StreamClient>(all_games()),
       chooser = std::move(chooser)](std::string_view line) -> Result<std::optional<std::string>> {
        const auto is_asked = client->hear(line);
        if (!is_asked) return propagate(is_asked);
        if (!*is_asked) return std::nullopt;
        if (&client->rules() != &rules) {
          return refuse(Code::kMalformed,
                        plain("the table plays {}, not {}", client->rules().name, rules.name));
        }
        const Prompt& prompt = client->prompt();
        if (prompt.actions.size() == 1) return client->answer(prompt.actions.front());
        const auto game = client->game();
        if (!game) return propagate(game);
        return client->answer(chooser(**game, prompt));
      };
}

Result<Responder> responder_for(const BotFlags& flags) {
  const auto found = find_rules(all_games(), flags.game);
  if (!found) return propagate(found);
  const Rules& rules = **found;
  if (const auto valid = check_bot_flags(flags, rules); !valid) return propagate(valid);
  const auto level = find_level(rules, flags.level.empty() ? default_bot(rules) : flags.level);
  if (!level) return propagate(level);
  Chooser chooser = chooser_for(flags, rules, *level);
  if (flags.protocol == "mjai") return mjai_responder(rules, flags.seat, std::move(chooser));
  return stream_responder(rules, std::move(chooser));
}

Exit run_bot(const BotFlags& flags) {
  const auto respond = responder_for(flags);
  if (!respond) return report("", respond.error());
  // Otherwise a snapshot would be read by one call for each character.
  std::ios::sync_with_stdio(false);
  std::string line;
  for (std::size_t number = 1; std::getline(std::cin, line); ++number) {
    if (trimmed(line).empty()) continue;
    const auto answer = (*respond)(line);
    if (!answer) return report(fmt::format("-: line {}", number), answer.error());
    if (const std::optional<std::string>& text = *answer) print_out("{}\n", *text);
    // `main` reports the error.
    if (std::fflush(stdout) != 0) break;
  }
  return Exit::kDone;
}

}  // namespace

Command bot_command() {
  const auto flags = std::make_shared<BotFlags>();
  static const std::string games =
      fmt::format("One of {}", fmt::join(all_games() | std::views::transform(&Rules::name), ", "));
  return {
      "bot",
      "Play as a built-in bot on standard input and output, for an arena or an mjai tool",
      "parlor arena carcassonne --bot easy --bot 'cmd:parlor bot carcassonne' --games 2",
      {{"GAME", &flags->game, games, true},
       {"SEAT", &flags->seat, "For mjai, the seat in a game whose start_game has no id"},
       {"--level", &flags->level,
        "random, level1 and up, easy, normal, strong or master; normal by default", false, "LEVEL"},
       {"--protocol", &flags->protocol, "stream, as the arena's cmd: expects, or mjai", false,
        "PROTOCOL"},
       {"--think-ms", &flags->think_ms, "The processor time for a decision; 100 by default", false,
        "N"},
       {"--nodes", &flags->nodes, "The nodes instead, which makes a run with a seed repeatable",
        false, "N"},
       {"--seed", &flags->seed, "Fixes the bot's random choices", false, "TEXT"}},
      [flags] { return run_bot(*flags); }};
}

}  // namespace parlor::cli
