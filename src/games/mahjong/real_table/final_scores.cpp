#include "games/mahjong/real_table/final_scores.h"

#include <cmath>

#include "games/mahjong/rules/result.h"

namespace parlor::mahjong {

Result<Outcome> outcome_of_scores(const Setup& setup, const FinalScores& given) {
  constexpr int kFarthestScore = 10'000'000;
  constexpr int kMostSticks = 400;
  const auto rules = ruleset_of(setup.seats, setup.options);
  if (!rules) return propagate(rules);
  const auto impossible = [](Message why) {
    return refuse(Code::kMismatch, std::move(why), "scores");
  };
  if (given.sticks < 0 || given.sticks > kMostSticks)
    return impossible(tr("there are 0 to {most} sticks on the table", kMostSticks));
  Scoreboard scoreboard{.sticks = given.sticks};
  int total = given.sticks * kRiichiStick;
  for (Seat seat = 0; seat < rules->seats; ++seat) {
    const double score = given.scores.at(seat);
    if (std::abs(score) > kFarthestScore || std::fmod(score, 100) != 0)
      return impossible(tr("a score is a multiple of 100, such as 32400, not {given}", score));
    scoreboard.scores[seat] = static_cast<int>(score);
    total += scoreboard.scores[seat];
  }
  const int at_start = static_cast<int>(rules->seats) * rules->start_score;
  if (total != at_start) {
    return impossible(tr("the scores and the sticks on the table add up to {total}, not {start}",
                         total, at_start));
  }
  return outcome_of(kRealTable, scoreboard.scores, *rules, leftover_sticks(scoreboard, *rules));
}

}  // namespace parlor::mahjong
