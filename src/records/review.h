#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_types.h"
#include "engine/bot.h"
#include "records/replay.h"

namespace parlor {

/// An action that had alternatives, with the strong bot's evaluation of it.
struct Decision {
  /// Counts the game's actions from 1.
  int move = 0;
  Seat seat = 0;
  std::string played;
  std::string best;
  /// How much worse it is than the best action, in `Bot::unit`. It is never negative.
  double loss = 0;
  /// It is false if the loss is too small to count.
  bool mistake = false;
  /// The `Analysis` as two JSON arrays. The server only stores and sends them.
  std::string outlook;
  std::string candidates;
};

struct CandidateJson {
  std::string_view action;
  double value;
  std::map<std::string_view, double> notes;
};
BOOST_DESCRIBE_STRUCT(CandidateJson, (), (action, value, notes))

struct DecisionJson {
  int move;
  Seat seat;
  std::string_view played, best;
  double loss;
  bool mistake;
  json::Raw<std::vector<double>> outlook;
  json::Raw<std::vector<CandidateJson>> candidates;
};
BOOST_DESCRIBE_STRUCT(DecisionJson, (),
                      (move, seat, played, best, loss, mistake, outlook, candidates))

/// It refers to `decision`.
DecisionJson decision_json(const Decision& decision);

/// Reviews a game one decision at a time, so that other work can run in between.
class Review {
 public:
  struct Scope {
    SeatSet seats = SeatSet().set();
    /// The processor time for each decision, if it is not the game's default.
    std::optional<Millis> time;
    /// If it is set, only a mistake keeps more candidates than the best and the played one.
    bool brief = false;
  };

  /// Refuses a record that does not verify, and a game without a reviewer.
  static Result<Review> begin(const Record& record, const Scope& scope);

  /// Returns nothing after the last decision.
  std::optional<Decision> next();
  /// Returns the fraction that is done.
  [[nodiscard]] double progress() const;

 private:
  Review(Match match, std::vector<ReplayedRecord::Entry> entries, const Scope& scope);
  [[nodiscard]] Decision review_action(const ReplayedRecord::Entry& action) const;

  Match match_;
  std::vector<ReplayedRecord::Entry> entries_;
  std::size_t next_ = 0;
  Scope scope_;
};

}  // namespace parlor
