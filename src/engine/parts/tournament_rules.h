#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_schema.h"
#include "base/refusal.h"
#include "engine/outcome.h"

namespace parlor {

struct Rules;
struct Setup;

/// The ending of a game that was played with real pieces, and so has no moves.
inline constexpr std::string_view kRealTable = "real_table";

/// docs/tournaments.md defines each.
enum class Tiebreak : std::uint8_t {
  kWins,
  kBuchholz,
  kBuchholzCut1,
  kSonnebornBerger,
  kScoreDifference,
  kScoreSum,
};
constexpr std::array<std::string_view, 6> names_of(Tiebreak /*any*/) {
  return {"wins",     "buchholz", "buchholz_cut_1", "sonneborn_berger", "score_difference",
          "score_sum"};
}

/// What players read off a real table at the end.
struct FinalScores {
  /// By seat. A game without scores has 1 for a win, 0.5 for a draw and 0 for a loss.
  std::vector<double> scores;
  /// The stakes that are left on the table, in a game that has such.
  int sticks = 0;
  bool operator==(const FinalScores&) const = default;
};

struct ScorePadState {
  /// An object that the game's page can show.
  std::string json;
  /// Set once the game is over.
  std::optional<FinalScores> final_scores;
};

/// Keeps the score of a game of several rounds that is played with real pieces.
struct ScorePadRules {
  /// `rounds` are JSON objects in the game's own form. It refuses one that cannot be right.
  Result<ScorePadState> (*keep_score)(const Setup& setup,
                                      std::span<const std::string> rounds) = nullptr;
  json::SchemaOf state_schema = nullptr;
};

/// How a game is played in tournaments and at real tables. The defaults are those of chess.
struct TournamentRules {
  std::vector<Tiebreak> tiebreaks = {Tiebreak::kBuchholz, Tiebreak::kSonnebornBerger};
  /// The sum of all seats' points. A bye at tables of more than two counts one seat's share.
  double points_in_a_game = 1;
  /// Whether the game has the part `TimeLimit`.
  bool has_time_limit = false;
  /// Without it, the highest score wins. It gets as many scores as there are seats.
  Result<Outcome> (*outcome_of_scores)(const Setup& setup, const FinalScores& given) = nullptr;
  ScorePadRules score_pad = {};
};

/// Refuses scores that cannot be right.
Result<Outcome> outcome_at_real_table(const Rules& rules, const Setup& setup,
                                      const FinalScores& given);

}  // namespace parlor
