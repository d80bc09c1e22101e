#include "games/trid/view/position_tool.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "engine/events.h"
#include "engine/question.h"
#include "games/trid/definition.h"
#include "games/trid/game.h"
#include "games/trid/rules/legal_moves.h"
#include "games/trid/formats/notation.h"
#include "games/trid/formats/position_string.h"
#include "games/trid/view/view.h"

namespace parlor::trid {
namespace {

struct Diagram {
  Play play;
  void show(View& view) const { show_play(play, view); }
};

/// A tool answers on the network's thread, so its work is bounded.
constexpr std::size_t kMostMovesToPlay = 200;

Result<Play> play_out(const Position& start, const std::vector<std::string>& moves) {
  if (moves.size() > kMostMovesToPlay)
    return refuse(Code::kTooLarge, fmt::format("at most {} moves are played", kMostMovesToPlay));
  Play play(start);
  for (const std::string& text : moves) {
    if (play.over()) return illegal("game_over", "the game is over");
    const auto move = read_move(play.position(), text);
    if (!move) return propagate(move);
    play.make(*move);
  }
  return play;
}

}  // namespace

Result<Position> read_typed_position(std::string_view text, const Options& given) {
  return rules().options.resolve(2, given).and_then([text](const Options& options) {
    return read_position(normalize_typed(text), variant_of(options));
  });
}

std::map<std::string, Move> named_moves(const Position& position) {
  std::map<std::string, Move> moves;
  for (const Move move : legal_moves(position)) moves.emplace(long_form(move), move);
  return moves;
}

std::string standing_members(const Position& position, int occurrences) {
  std::vector<std::string> long_forms;
  std::vector<std::string> short_forms;
  for (const auto& [name, move] : named_moves(position)) {
    long_forms.push_back('"' + name + '"');
    short_forms.push_back('"' + short_form(position, move) + '"');
  }
  return fmt::format(R"("status":"{}","check":{},"moves":[{}],"short":[{}])",
                     name_of(status_of(position, occurrences)), position.in_check(),
                     fmt::join(long_forms, ","), fmt::join(short_forms, ","));
}

Result<std::string> examine_position(std::string_view question) {
  std::string text = "start";
  Options given;
  std::vector<std::string> moves;
  const auto play = Question(question)
                        .take("position", text)
                        .take("options", given)
                        .take("play", moves)
                        .verdict()
                        .and_then([&] { return read_typed_position(text, given); })
                        .and_then([&](const Position& start) { return play_out(start, moves); });
  if (!play) return propagate(play);
  std::string events(trimmed(snapshot_of(Diagram{*play}, kSpectator, 0)));
  std::ranges::replace(events, '\n', ',');
  const auto occurrences = static_cast<int>(play->occurrences().size());
  return fmt::format(R"({{"position":"{}",{},"events":[{}]}})", write_position(play->position()),
                     standing_members(play->position(), occurrences), events);
}

}  // namespace parlor::trid
