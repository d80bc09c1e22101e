#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "arena/process.h"
#include "server/tables/audience.h"

namespace parlor::arena {

/// What sits in one seat for one game. It is told what a stream would tell that seat.
class Contestant : public Watcher {
 public:
  /// An action or a command for the seat's open prompt. A refusal is a forfeit.
  virtual Result<Entry> answer(const TableState& table, Seat seat) = 0;
  /// That answer has been taken.
  virtual void acknowledge(const Entry& /*entry*/) {}
  /// Whether it needs snapshots and updates.
  [[nodiscard]] virtual bool watches() const { return true; }

  [[nodiscard]] std::optional<PlayerId> player() const final { return player_id; }
  PlayerId player_id = 0;
};

/// How long a decision may take.
struct Allowance {
  /// For the built-in bots: nodes if given, and otherwise processor time.
  std::optional<std::int64_t> nodes;
  Millis think_time = 0;
  /// For programs, after which they forfeit.
  Millis answer_time = 0;

  /// A program's first answer may take twice as long, since it has to start.
  [[nodiscard]] Deadline deadline(bool is_first) const {
    return std::chrono::steady_clock::now() +
           std::chrono::milliseconds(answer_time * (is_first ? 2 : 1));
  }
};

/// One `--bot`.
struct Entrant {
  /// As it was given.
  std::string name;
  /// Without an id.
  Player player;
  using Start = std::function<std::shared_ptr<Contestant>(Seat seat, const Deal& chance)>;
  /// For each game anew, and on any thread.
  Start sit_down;
};

Result<Entrant> read_entrant(const std::string& name, const Rules& rules, std::size_t seats,
                             const Allowance& allowance);

/// A program that exchanges the stream's messages as lines.
std::shared_ptr<Contestant> start_stream_program(const std::string& command,
                                                 const Allowance& allowance);

/// Runs the program on a few events, to learn which of the dialects it speaks. It refuses a table that mjai has no words for, and is defined in the folder of its game.
Result<Entrant::Start> mjai_program(const Rules& rules, std::size_t seats, const std::string& command, const Allowance& allowance);

}  // namespace parlor::arena
