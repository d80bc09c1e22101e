#include "net/line/help.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.h"

namespace parlor::net {
namespace {

struct Topic {
  std::string_view usage;
  std::string_view meaning;
};

constexpr std::array<Topic, 10> kTopics = {{
    {"HELP [<command> | GAME]", "Explains a command, or with GAME how to play."},
    {"NOOP", "Does nothing, and keeps the connection open."},
    {"CREATE TESTPLAYER", "Makes a guest, and prints the LOGIN line for it."},
    {"LOGIN <name> <password>",
     "A token may stand for the password. Put a name with spaces in double quotes."},
    {"LOGOUT", "Forgets who you are on this connection."},
    {"LIST USERS", "Those who are logged in on this port."},
    {"LIST GAMES", "The listed games that are not over, and your own."},
    {"CREATE GAME <name> [-maxPlayers <count>] [-game <kind>] [-testgame] [-option <name>=<value>]",
     "Makes a table with open seats. A -testgame is unrated and always dealt alike."},
    {"JOIN GAME <name or id> [-visitor [true|false]]",
     "Takes a seat, returns to yours, or watches. From then on both sides speak JSON."},
    {"MSG [ALL | USER <name>] <message>", "Writes to those who are logged in on this port."},
}};

constexpr std::array<std::string_view, 7> kFirstSteps = {
    "To play a bot:",
    "  1. CREATE TESTPLAYER",
    "  2. the LOGIN line that it prints",
    "  3. CREATE GAME mygame -maxPlayers 2",
    "  4. JOIN GAME mygame",
    R"(  5. {"@action":"START_GAME"})",
    R"(  6. answer each Prompt with one of its actions: {"@action":"ACT","properties":{"action":"draw"}})"};

/// `{"@action":"PLAY_CARD","properties":{"x":"...", ...}}`, and the action that it stands for.
std::string usage_of(const LineCommand& command) {
  std::vector<std::string> properties;
  for (std::string_view word : split(command.pattern, ' ')) {
    if (eat(word, "{") && !word.ends_with("?}"))
      properties.push_back(fmt::format(R"("{}":"...")", word.substr(0, word.size() - 1)));
  }
  const std::string rest =
      properties.empty() ? "" : fmt::format(R"(,"properties":{{{}}})", fmt::join(properties, ","));
  return fmt::format(R"({{"@action":"{}"{}}} is the action: {})", command.name, rest,
                     command.pattern);
}

}  // namespace

std::vector<std::string> game_help(const Rules& rules) {
  std::vector<std::string> lines = {
      "Each line from the server is an event: take @ov out of the property @prop of the object "
      "@src, and put @nv in.",
      "When it is your turn, a new Prompt object lists your legal actions, one event each.",
      R"({"@action":"ACT","properties":{"action":"..."}} plays one of them.)",
      R"({"@action":"START_GAME"} fills the open seats with bots.)",
      "LEAVE_GAME, RESIGN, NOOP and HELP are sent in the same way."};
  for (const LineCommand& command : rules.line_commands)
    lines.push_back(fmt::format("{}: {}", rules.title, usage_of(command)));
  return lines;
}

std::vector<std::string> lobby_help(Registry registry, std::string_view topic) {
  std::vector<std::string> lines;
  std::vector<std::string_view> kinds;
  for (const Rules* rules : registry) {
    kinds.push_back(rules->name);
    for (std::string& line : topic == "GAME" ? game_help(*rules) : std::vector<std::string>()) {
      if (std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
    }
  }
  for (const auto& [usage, meaning] : kTopics) {
    if (!usage.starts_with(topic)) continue;
    lines.emplace_back(usage);
    lines.push_back(fmt::format("    {}", meaning));
    if (usage.starts_with("CREATE GAME"))
      lines.push_back(fmt::format("    The kinds are: {}.", fmt::join(kinds, ", ")));
  }
  if (topic.empty()) lines.insert(lines.end(), kFirstSteps.begin(), kFirstSteps.end());
  return lines;
}

}  // namespace parlor::net
