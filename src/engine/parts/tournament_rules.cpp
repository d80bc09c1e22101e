#include "engine/parts/tournament_rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/match.h"

namespace parlor {

Result<Outcome> outcome_at_real_table(const Rules& rules, const Setup& setup,
                                      const FinalScores& given) {
  constexpr int kHighestScore = 9999;
  const std::vector<double>& scores = given.scores;
  const auto impossible = [](Message why) {
    return refuse(Code::kMismatch, std::move(why), "scores");
  };
  if (scores.size() != setup.seats)
    return impossible(tr("the table has {seats} seats, and there are {count} scores", setup.seats,
                         scores.size()));
  if (rules.tournament.outcome_of_scores != nullptr)
    return rules.tournament.outcome_of_scores(setup, given);
  if (given.sticks != 0) return impossible(tr("this game has no sticks"));
  const auto match = Match::start(rules, setup);
  if (!match) return propagate(match);
  if (match->game().scores().empty()) {
    const auto is_result = [](double score) { return score == 0 || score == 0.5 || score == 1; };
    if (!std::ranges::all_of(scores, is_result) || std::reduce(scores.begin(), scores.end()) != 1)
      return impossible(tr("the scores are 1 and 0 for a win, or 0.5 each for a draw"));
    return rank_seats(kRealTable, scores, {});
  }
  const auto is_score = [](double score) {
    return score >= 0 && score <= kHighestScore && score == std::floor(score);
  };
  if (!std::ranges::all_of(scores, is_score))
    return impossible(tr("a score is a whole number from 0 to {most}", kHighestScore));
  return rank_seats(kRealTable, scores, scores);
}

}  // namespace parlor
