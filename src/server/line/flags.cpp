#include "server/line/flags.h"

#include <algorithm>

#include "base/text.h"
#include "server/accounts/names.h"
#include "server/line/words.h"

namespace parlor::line {
namespace {

constexpr std::string_view kTestSeed = "testgame";

/// The first game that has commands of its own is the one that the protocol was made for.
std::string usual_game(Registry registry) {
  const auto found = std::ranges::find_if(
      registry, [](const Rules* rules) { return !rules->line_protocol.commands.empty(); });
  return std::string((found == registry.end() ? registry.front() : *found)->name);
}

}  // namespace

Refused usage(std::string_view what) {
  return refuse(Code::kMalformed, plain("{}; see HELP", what));
}

Result<TableRequest> read_table_request(Registry registry, std::string_view rest) {
  const auto name = clean_name(take_argument(rest));
  if (!name || name->starts_with('-')) return usage("a game needs a name of 1 to 40 characters");
  TableRequest request{.game = usual_game(registry), .listed = true, .name = *name};
  std::optional<std::size_t> seats;
  while (!rest.empty()) {
    const std::string flag = take_argument(rest);
    const std::string known = fold_case(flag);
    if (known == "-maxplayers") {
      seats = parse_number<std::uint8_t>(take_argument(rest));
      if (!seats) return usage("-maxPlayers takes a small number");
    } else if (known == "-game") {
      request.game = fold_case(take_argument(rest));
    } else if (known == "-option") {
      const std::size_t before = request.options.size();
      set_option(request.options, take_argument(rest));
      if (request.options.size() == before) return usage("an option is given twice");
    } else if (known == "-testgame") {
      request.seed = kTestSeed;
      request.pace = kInstantPace;
    } else {
      return usage("there is no flag " + in_quotes(flag));
    }
  }
  return find_rules(registry, request.game).map([&](const Rules* rules) {
    request.seats.assign(seats.value_or(rules->seats.default_count), "open");
    return request;
  });
}

Result<bool> read_visitor_flag(std::string_view rest) {
  const std::string flag = fold_case(take_argument(rest));
  const std::string value = fold_case(rest);
  if (flag.empty()) return false;
  if (flag == "-visitor" && (value.empty() || value == "true" || value == "false"))
    return value != "false";
  return usage("after the game's name comes only -visitor [true|false]");
}

}  // namespace parlor::line
