#include "games/mahjong/bot/placement.h"

#include <cmath>

#include "nn/functions.h"

namespace parlor::mahjong::bot {

Features ahead_features(Seat earlier, Seat later, const Scoreboard& scoreboard,
                        const Ruleset& rules) {
  const auto scores = std::span(scoreboard.scores).first(rules.seats);
  const int winds_to_come = std::max(0, rules.winds - 1 - scoreboard.wind);
  const int hands =
      ((winds_to_come + 1) * static_cast<int>(rules.seats)) - static_cast<int>(scoreboard.dealer);
  const bool extended = scoreboard.wind >= rules.winds;
  const double hands_left = extended ? 1 : hands;
  const double lead = scores[earlier] - scores[later];

  Features features;
  features.add(lead / (9000 * std::sqrt(hands_left)));
  // Small leads count only near the end.
  for (const double scale : {1000, 4000, 12000})
    features.add(lead / (std::abs(lead) + scale) / hands_left);
  features.add(1 / hands_left);
  features.add(hands_left / 8);
  features.flag(extended);
  features.flag(rules.three_players());
  features.add(scoreboard.sticks / (2 * hands_left));
  features.add(scoreboard.honba / (4 * hands_left));
  for (const Seat seat : {earlier, later}) {
    features.flag(scoreboard.dealer == seat);
    features.flag(scoreboard.dealer < seat);
    features.add((scores[seat] - rules.start_score) / 20000.0);
  }
  // The game may go on for want of the return, or end early by bankruptcy.
  const int wanting = rules.return_score - std::ranges::max(scores);
  features.add(rules.extension ? std::clamp(0.5 + (wanting / 8000.0), 0.0, 1.0) / hands_left : 0);
  features.add(rules.bankruptcy ? std::max(0.0, 1 - (std::ranges::min(scores) / 12000.0)) : 0);
  return features;
}

double expected_place(Seat seat, const Scoreboard& scoreboard, const Ruleset& rules,
                      const Model& model) {
  double place = 1;
  for (Seat other = 0; other < rules.seats; ++other) {
    if (other == seat) continue;
    const double odds =
        ahead_features(std::min(seat, other), std::max(seat, other), scoreboard, rules)
            .feed(model.ahead);
    place += nn::sigmoid(other < seat ? odds : -odds);
  }
  return place;
}

double expected_place(Seat seat, const HandResult& result, const Ruleset& rules,
                      const Model& model) {
  return result.game_ending.empty() ? expected_place(seat, result.after, rules, model)
                                    : place_of(seat, result.after.scores, rules);
}

}  // namespace parlor::mahjong::bot
