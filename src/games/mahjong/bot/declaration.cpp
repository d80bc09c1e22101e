#include "games/mahjong/bot/declaration.h"

namespace parlor::mahjong::bot {
namespace {

bool wins_the_game(const Sight& sight, SeatSet tenpai) {
  Round after = sight.round();
  after.end_exhausted(tenpai);
  const HandResult result = result_of(after);
  return !result.game_ending.empty() &&
         outcome_of(result.game_ending, result.after.scores, sight.rules())
                 .results[sight.seat()]
                 .result == "win";
}

}  // namespace

Action best_declaration(const Sight& sight) {
  using enum Action::Type;
  if (sight.hand().waits.empty()) return {kNoten};
  // Only the dealer's declaration decides whether the game goes on.
  if (sight.round().standing().dealer != sight.seat()) return {kTenpai};
  SeatSet in_riichi;
  for (Seat seat = 0; seat < sight.rules().seats; ++seat)
    in_riichi[seat] = sight.round().hand(seat).in_riichi();
  for (unsigned others = 0; others < 1U << sight.rules().seats; ++others) {
    if (!wins_the_game(sight, (SeatSet(others) | in_riichi).reset(sight.seat()))) return {kTenpai};
  }
  return {kNoten};
}

}  // namespace parlor::mahjong::bot
