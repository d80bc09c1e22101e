#include "games/mahjong/bot/declaration.h"

namespace parlor::mahjong::bot {
namespace {

bool wins_the_game(const SeatView& view, SeatSet tenpai) {
  Round after = view.round();
  after.end_exhausted(tenpai);
  const HandResult result = result_of(after);
  return !result.game_ending.empty() &&
         outcome_of(result.game_ending, result.after.scores, view.rules())
                 .results[view.seat()]
                 .result == "win";
}

}  // namespace

Action best_declaration(const SeatView& view) {
  using enum Action::Type;
  if (view.hand().waits.empty()) return {kNoten};
  // Only the dealer's declaration decides whether the game goes on.
  if (view.round().scoreboard().dealer != view.seat()) return {kTenpai};
  SeatSet in_riichi;
  for (Seat seat = 0; seat < view.rules().seats; ++seat)
    in_riichi[seat] = view.round().hand(seat).in_riichi();
  for (unsigned others = 0; others < 1U << view.rules().seats; ++others) {
    if (!wins_the_game(view, (SeatSet(others) | in_riichi).reset(view.seat()))) return {kTenpai};
  }
  return {kNoten};
}

}  // namespace parlor::mahjong::bot
