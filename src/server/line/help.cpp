#include "server/line/help.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/crypto.h"
#include "base/text.h"
#include "server/line/words.h"

namespace parlor::line {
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
    {"MSG [ALL | USER <name>] <message>",
     "Writes in the lobby's chat, or to somebody on this port."},
}};

/// The game's name is random, since a whole class may follow these steps at once.
std::vector<std::string> first_steps() {
  const std::string name = "test" + random_token(5);
  return {
      "To play a bot:",
      "  1. CREATE TESTPLAYER",
      "  2. the LOGIN line that it prints",
      fmt::format("  3. CREATE GAME {} -maxPlayers 2", name),
      fmt::format("  4. JOIN GAME {}", name),
      R"(  5. {"@action":"START_GAME"})",
      R"(  6. play one of each Prompt's actions: {"@action":"ACT","properties":{"action":"draw"}})"};
}

/// `{"@action":"PLAY_CARD","properties":{"x":"...", ...}}`, and the action that it stands for.
std::string usage_of(const LineCommand& command) {
  std::vector<std::string> properties;
  for (std::string_view word : split(command.pattern, ' ')) {
    if (consume_prefix(word, "{") && !word.ends_with("?}"))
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
      "Each line from the server is an event: @ov leaves the @prop of @src, and @nv enters it.",
      "A Prompt object lists your legal actions. Answer when Session@1 gets it as its prompt.",
      R"({"@action":"ACT","properties":{"action":"..."}} plays one of them.)",
      R"({"@action":"START_GAME"} fills the open seats with bots.)",
      R"({"@action":"MSG","properties":{"text":"..."}} writes in the table's chat.)",
      "LEAVE_GAME returns to the lobby, and CANCEL calls off your table before its start.",
      "RESIGN gives up the game. OFFER_DRAW, ACCEPT_DRAW and DECLINE_DRAW are for chess.",
      "READY asks for the next deal, in a game of several hands."};
  for (const LineCommand& command : rules.line_protocol.commands)
    lines.push_back(fmt::format("{}: {}", rules.title, usage_of(command)));
  for (const StandingOrder& order : rules.orders.standing) {
    lines.push_back(fmt::format("{0}: {1}_ON, {1}_OFF: {2}", rules.title, in_capitals(order.name),
                                order.description));
  }
  if (rules.line_protocol.tiles_as_json != nullptr) {
    lines.push_back(fmt::format(
        "{}: x grows east and y south. The page /tiles/{} numbers the tiles' positions.",
        rules.title, rules.name));
  }
  return lines;
}

std::vector<std::string> lobby_help(Registry registry, std::string_view topic) {
  std::vector<std::string> lines;
  std::vector<std::string_view> kinds;
  for (const Rules* rules : registry) {
    kinds.push_back(rules->name);
    for (std::string& line : game_help(*rules)) {
      const bool asked =
          topic == "GAME" || (topic.size() >= 3 && line.find(topic) != std::string::npos);
      if (asked && std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
    }
  }
  for (const auto& [usage, meaning] : kTopics) {
    if (!usage.starts_with(topic)) continue;
    lines.emplace_back(usage);
    lines.push_back(fmt::format("    {}", meaning));
    if (usage.starts_with("CREATE GAME"))
      lines.push_back(fmt::format("    The kinds are: {}.", fmt::join(kinds, ", ")));
  }
  if (topic.empty()) std::ranges::move(first_steps(), std::back_inserter(lines));
  return lines;
}

}  // namespace parlor::line
