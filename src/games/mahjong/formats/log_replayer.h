#pragma once

#include <optional>
#include <vector>

#include "games/mahjong/rules/position.h"
#include "games/mahjong/rules/result.h"
#include "records/record.h"

namespace parlor::mahjong {

/// Follows another program's log through the rules, and writes down what our own record needs
/// beside it: the walls, and the passes that logs leave out.
class LogReplayer {
 public:
  explicit LogReplayer(const Ruleset& rules) : rules_(rules) {}

  /// Begins a hand. After the first, `stated` must be what the last one led to.
  Result<> deal(const Scoreboard& stated, const Wall& known);
  /// A seat's own action closes the claims before it.
  Result<> act(Seat seat, const Action& action);
  /// Whoever has not answered passes.
  void close_claims();
  /// If declarations are due, these seats say noten, and the others what they are.
  void declare(SeatSet noten);

  [[nodiscard]] const Round& round() const { return *round_; }

  /// Of a game whose last hand has ended.
  [[nodiscard]] Outcome outcome() const;

  /// A copy without the earlier hands, on which the next can be tried at little cost.
  [[nodiscard]] LogReplayer without_history() const;

  /// Moves the position and the actions so far into `record`.
  void write_to(Record& record) &&;

 private:
  void play(Seat seat, const Action& action);

  Ruleset rules_;
  Position position_;
  std::optional<Round> round_;
  std::vector<Record::Entry> entries_;
};

/// For a log that breaks the rules, or is at odds with itself.
inline Refused contradiction(std::string message) {
  return refuse(Code::kMismatch, std::move(message));
}

/// Such as `round E2 (1 honba)`.
std::string place_of(const Scoreboard& scoreboard);

/// Refuses a difference between what a log says and what play gives.
Result<> expect_same(std::string_view what, const std::string& stated, const std::string& computed);

}  // namespace parlor::mahjong
