#include "games/trid/view/position_tool.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "engine/events_json.h"
#include "engine/tool.h"
#include "games/trid/definition.h"
#include "games/trid/formats/position_string.h"
#include "games/trid/game.h"
#include "games/trid/view/premoves.h"
#include "games/trid/view/scoresheet.h"

namespace parlor::trid {

struct TridPositionQuestion {
  static constexpr bool kHasDefaults = true;
  static constexpr std::string_view kDescription =
      "`play` has up to 200 moves to make first, in the long or the short form. With `premoves`, "
      "the answer lists what the other player may queue.";
  std::string position = "start";
  GivenOptions options;
  json::OneOrMany play;
  bool premoves = false;
};
BOOST_DESCRIBE_STRUCT(TridPositionQuestion, (), (position, options, play, premoves))

struct TridPositionAnswer : MoveListing {
  std::string position;
  EventList events;
  json::Omittable<std::vector<std::string>> premoves;
};
BOOST_DESCRIBE_STRUCT(TridPositionAnswer, (MoveListing), (position, events, premoves))

namespace {

/// A tool runs on the server's event loop, so its work must be bounded.
constexpr std::size_t kMaxMovesToPlay = 200;

Result<TridPositionAnswer> examine_position(const TridPositionQuestion& question) {
  const auto start = read_typed_position(question.position, question.options.values);
  if (!start) return propagate(start);
  if (question.play.size() > kMaxMovesToPlay)
    return refuse(Code::kTooLarge, tr("at most {count} moves are played", kMaxMovesToPlay));
  Scoresheet sheet(*start);
  for (const std::string& text : question.play) {
    if (sheet.state().over()) return illegal("game_over", tr("the game is over"));
    const auto move = read_move(sheet.position(), text);
    if (!move) return propagate(move);
    sheet.play(*move);
  }
  const auto occurrences = static_cast<int>(sheet.state().occurrences().size());
  TridPositionAnswer answer{list_moves(sheet.position(), occurrences),
                            write_position(sheet.position()),
                            event_list(snapshot_of(sheet, kSpectator, 0))};
  if (question.premoves) answer.premoves = premoves(sheet.position());
  return answer;
}

/// Joins what an e-mail or a chat has broken into lines. The pieces are one word, and five follow.
std::string unwrapped(std::string text) {
  constexpr std::size_t kFieldsAfterPieces = 5;
  if (text.find_first_of("\r\n") == std::string::npos) return text;
  std::ranges::replace_if(text, [](char c) { return c == '\r' || c == '\n' || c == '\t'; }, ' ');
  std::vector<std::string_view> words = split(text, ' ');
  std::erase(words, "");
  std::string joined;
  for (std::size_t left = words.size(); const std::string_view word : words) {
    if (left-- <= kFieldsAfterPieces && !joined.empty()) joined += ' ';
    joined += word;
  }
  return joined;
}

}  // namespace

const Tool& position_tool() {
  static const Tool tool = make_tool(
      "trid_position", "Check a Tri-D position, and list its legal moves", examine_position);
  return tool;
}

Result<Position> read_typed_position(std::string_view text, const Options& given) {
  return rules().options.resolve(2, given).and_then([text](const Options& options) {
    return read_position(unwrapped(normalize_typed(text)), variant_of(options));
  });
}

MoveListing list_moves(const Position& position, int occurrences) {
  std::map<std::string, Move> by_long_form;
  for (const Move move : legal_moves(position)) by_long_form.emplace(long_form(move), move);
  MoveListing listing{
      std::string(name_of(status_of(position, occurrences))), position.in_check(), {}, {}};
  for (const auto& [name, move] : by_long_form) {
    listing.moves.push_back(name);
    listing.short_.push_back(short_form(position, move));
  }
  return listing;
}

}  // namespace parlor::trid
