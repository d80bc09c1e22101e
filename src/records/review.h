#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/bot.h"
#include "records/record.h"

namespace parlor {

/// An action that had alternatives, and the strong bot's opinion of it.
struct Decision {
  /// Counts the game's actions from 1.
  int move = 0;
  Seat seat = 0;
  std::string played;
  std::string best;
  /// In the game's unit, and never negative.
  double loss = 0;
  /// False for a near-tie.
  bool mistake = false;
  /// The `Analysis`, as JSON lists. Nothing but people and their programs reads them again.
  std::string outlook;
  std::string candidates;
};

/// The members of a JSON object, without its braces.
std::string json_members(const Decision& decision);

/// Goes through a game a decision at a time, so that other work can come between.
class Review {
 public:
  struct Scope {
    SeatSet seats = SeatSet().set();
    /// Processor time for each decision; the game's own if absent.
    std::optional<Millis> time;
    /// Keeps other candidates than the best and the played one only for mistakes.
    bool brief = false;
  };

  /// Refuses a record that does not verify, and a game without a reviewer.
  static Result<Review> begin(const Record& record, const Scope& scope);

  /// Nothing at the end.
  std::optional<Decision> next();
  /// From 0 to 1.
  [[nodiscard]] double progress() const;

 private:
  Review(Match match, std::vector<Playthrough::Entry> line, const Scope& scope);
  [[nodiscard]] Decision weigh(const Playthrough::Entry& action) const;

  Match match_;
  std::vector<Playthrough::Entry> line_;
  std::size_t next_ = 0;
  Scope scope_;
};

}  // namespace parlor
