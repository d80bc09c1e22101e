#include "games/carcassonne/formats/json_games.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "games/carcassonne/definition.h"
#include "games/carcassonne/formats/jcloisterzone.h"
#include "games/carcassonne/formats/json_fields.h"
#include "games/carcassonne/formats/turn_list.h"
#include "records/leading_json.h"

namespace parlor::carcassonne {
namespace {

/// `number` is given for a game in a list of games, and counts from 1.
Record game_at(const boost::json::value& value, int line, std::optional<std::size_t> number = {}) {
  Record record{.rules = &rules()};
  try {
    const JsonFields game(&value, tr("the game"));
    const bool is_saved = game.find("turns") == nullptr && game.find("setup") != nullptr;
    record = is_saved ? read_save(game) : read_turn_list(game);
  } catch (const UnreadableGame& unreadable) {
    record.entries.push_back({.check = [why = unreadable.cause()](const Game&) -> Result<> {
      return refuse(Code::kMalformed, why);
    }});
  }
  record.first_line = record.last_line = line;
  for (Record::Entry& entry : record.entries) {
    entry.line = line;
    if (!number) continue;
    entry.place = entry.place.english().empty()
                      ? tr("game {number}", *number)
                      : tr("game {number}, {place}", *number, entry.place);
  }
  return record;
}

}  // namespace

bool has_json_key(std::string_view text, std::string_view key) {
  text = trimmed(text);
  if (consume_prefix(text, "[")) text = trimmed(text);
  if (!consume_prefix(text, "{") || !trimmed(text).starts_with('"')) return false;
  const std::string quoted = fmt::format("\"{}\"", key);
  for (std::size_t at = text.find(quoted); at != std::string_view::npos; at = text.find(quoted)) {
    text = trimmed(text.substr(at + quoted.size()));
    if (text.starts_with(':')) return true;
  }
  return false;
}

Result<> read_json_games(std::string_view text, const std::function<void(const Record&)>& found) {
  int line = 1;
  const auto pass = [&](std::size_t length) {
    line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  };
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  while (!text.empty()) {
    pass(text.find_first_not_of(" \t\r\n"));
    const int first_line = line;
    const auto [value, length, error, excess] = read_leading_json(text);
    pass(length);
    if (excess) return refuse(Code::kTooLarge, tr("line {line}: {cause}", line, *excess));
    if (error)
      return refuse(Code::kMalformed,
                    tr("line {line}: this is not valid JSON: {detail}", line, error.message()));
    if (!value.is_array()) found(game_at(value, first_line));
    for (std::size_t i = 0; value.is_array() && i < value.get_array().size(); ++i) {
      found(game_at(value.get_array()[i], first_line, i + 1));
    }
  }
  return {};
}

}  // namespace parlor::carcassonne
