#pragma once

#include <map>
#include <string>

#include "games/mahjong/formats/event.h"
#include "games/mahjong/formats/tags.h"
#include "games/mahjong/rules/result.h"
#include "records/record.h"

namespace parlor::mahjong::formats {

/// In the `Stated` types, whatever a log leaves out is absent, and is not compared.
struct StatedPayment {
  std::optional<Points> changes;
  /// After the payment.
  std::optional<Points> scores;
};

struct StatedWin {
  Seat winner = 0;
  /// On a tsumo this is the winner. So is `liable` if nobody is liable.
  Seat from = 0;
  std::optional<Seat> liable;
  std::optional<Face> tile;
  /// With or without the winning tile.
  std::optional<Faces> concealed;
  /// Han by name; `kYakumanHan` or more for a yakuman.
  std::map<std::string, int> yaku;
  std::optional<int> han;
  std::optional<int> fu;
  std::optional<std::string_view> limit;
  /// The hand's points, without honba and riichi sticks.
  std::optional<int> points;
  StatedPayment payment;
  /// The payment may be that between the players alone, without the sticks from the table.
  bool may_omit_sticks = false;
  int line = 0;
};

struct StatedDraw {
  std::optional<Ending> ending;
  std::optional<SeatSet> tenpai;
  /// Empty for a hand that is not shown.
  SeatFaces hands;
  StatedPayment payment;
  int line = 0;
};

struct StatedHand {
  Scoreboard scoreboard;
  /// If the log does not state them, the scoreboard's sticks and scores are used only for a game's
  /// first hand.
  bool states_sticks = true;
  bool states_scores = true;
  SeatFaces dealt;
  Faces indicators;
  Faces ura;
  /// Each order in which its events can have happened; at least one.
  std::vector<Events> orders;
  /// If no order holds all the events, this describes what is left over after the longest.
  std::optional<Message> order_error;
  std::vector<StatedWin> wins;
  std::optional<StatedDraw> draw;
  int line = 0;

  [[nodiscard]] bool has_end() const { return draw || !wins.empty(); }
};

struct StatedEnd {
  std::optional<Points> scores;
  /// The placement results, in tenths, where the rules are known that they must agree with.
  std::optional<Points> results;
  int line = 0;
  /// The placement results that the record will have, whether or not they are compared. It may be
  /// empty.
  std::vector<double> points = {};
};

/// A game as a log states it, checked for its form alone.
struct Transcript {
  const YakuNames* yaku_names = nullptr;
  Tags tags;
  /// What the log says of its rules, or makes most likely.
  Options options;
  /// Other values to try for the options that the log does not state.
  std::vector<Options> alternatives;
  /// The options in a log that we wrote. They override `options` and `alternatives`.
  Options own_options;
  std::vector<StatedHand> hands;
  std::optional<StatedEnd> end;
};

/// Plays a transcript under the first rules that it fits. If it fits none, the record goes as far
/// as any of them does, and then fails with the place and the cause.
Result<Record> record_from(const Transcript& transcript);

}  // namespace parlor::mahjong::formats
