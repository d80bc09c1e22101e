#pragma once

#include <fmt/format.h>

#include "base/text.h"
#include "engine/match.h"
#include "games/carcassonne/definition.h"
#include "games/registry.h"
#include "records/file.h"
#include "records/record.h"
#include "records/writer.h"
#include "support/checks.h"

namespace parlor::test {

/// A game of Carcassonne whose pile begins with chosen tiles. The start tile D has its city to the
/// east, and its road from north to south.
class TestGame {
 public:
  /// `options` are `NAME` or `NAME=VALUE`, with spaces between them.
  explicit TestGame(const std::string& deck, std::string_view options = "", std::size_t seats = 2)
      : match(must(start(deck, options, seats))) {}

  static Result<Match> start(const std::string& deck, std::string_view options = "",
                             std::size_t seats = 2) {
    Setup setup{.seats = seats, .options = {{"deck", deck}}};
    for (const std::string_view option : split(options, ' ')) {
      if (!option.empty()) set_option(setup.options, option);
    }
    return Match::start(carcassonne::rules(), setup);
  }

  [[nodiscard]] Seat seat() const {
    Seat seat = 0;
    while (!match.to_act().test(seat)) ++seat;
    return seat;
  }

  TestGame& act(std::string_view action) {
    for (const Scoring& scoring : must(match.act(seat(), action)).scorings) {
      paid.push_back(fmt::format("{}: {}", scoring.seat, scoring.details));
    }
    return *this;
  }

  /// The first two steps of a turn: `where` is `X Y ROTATION`.
  TestGame& lay(const std::string& where) { return act("draw").act("place " + where); }
  TestGame& turn(const std::string& where, std::string_view last = "end_turn") {
    return lay(where).act(last);
  }

  [[nodiscard]] std::vector<std::string> actions() const {
    return match.game().legal_actions(seat());
  }
  [[nodiscard]] Folded view() const { return folded_from(snapshot_of(match, kSpectator, 0)); }
  [[nodiscard]] std::string why_not(std::string_view action) const {
    const auto played = match.game().copy()->apply(seat(), action, {});
    return played ? "legal" : played.error().message.english();
  }

  Match match;
  /// Each scoring as its seat and details.
  std::vector<std::string> paid;
};

/// Each game of a file in a format, or why it is refused.
inline std::string rewritten(std::string_view file, std::string_view format = "turns") {
  std::string all;
  const auto read = read_records(file, all_games(), [&](const Record& record) {
    const auto text = write_record(record, format);
    all += text ? *text : refusal_of(text);
  });
  return read ? all : all + refusal_of(read);
}

}  // namespace parlor::test
