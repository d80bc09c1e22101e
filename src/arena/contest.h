#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "arena/referee.h"
#include "arena/schedule.h"
#include "arena/sprt.h"
#include "arena/standings.h"

namespace parlor::arena {

/// A series of games between bots. Each table plays every deal once in each rotation of the seats.
class Contest {
 public:
  struct Totals {
    std::int64_t games = 0;
    std::int64_t actions = 0;
    std::int64_t rounds = 0;
    /// One for each entrant.
    std::vector<Tally> tallies;
    /// That of the test, if there is one. Deals that end after its verdict do not change it.
    double log_ratio = 0;
  };
  /// Called after each game, by one thread at a time. Games are numbered from 1.
  using Report =
      std::function<void(std::int64_t number, const Pairing& seating, ArenaGame& played)>;

  /// `setup` must be valid for the rules, and its secret seeds all deals. `games` is rounded up to
  /// whole rounds of the round robin.
  Contest(const Rules& rules, Setup setup, std::vector<Entrant> entrants, std::int64_t games);

  [[nodiscard]] std::int64_t games() const {
    return deals_ * static_cast<std::int64_t>(setup_.seats);
  }

  /// Without `journals`, games between random bots skip the text form of actions. After an
  /// interrupt, it returns the totals of the finished deals. It begins no more deals once `sprt`
  /// has a verdict on the first entrant.
  [[nodiscard]] Totals run(int jobs, bool journals, const Report& report,
                           const std::optional<Sprt>& sprt = std::nullopt) const;

 private:
  [[nodiscard]] std::vector<ArenaGame> play_deal(std::int64_t number,
                                                 const RandomPlayer& random_player) const;
  [[nodiscard]] Pairing seating(std::int64_t deal, std::size_t turn) const;
  void count_deal(std::int64_t number, std::vector<ArenaGame>& played, Totals& totals,
                  const Report& report) const;

  const Rules* rules_;
  Setup setup_;
  std::vector<Entrant> entrants_;
  std::vector<Pairing> tables_;
  std::int64_t deals_;
};

}  // namespace parlor::arena
