#include "games/mahjong/game.h"

namespace parlor::mahjong {

SeatTally MahjongGame::tally(Seat seat) const {
  double wins = 0;
  double tsumo = 0;
  double won = 0;
  double deal_ins = 0;
  double dealt_in = 0;
  double riichi = 0;
  double calls = 0;
  for (const auto& ended : finished_hands_) {
    const Hand& hand = ended->round.hand(seat);
    if (hand.in_riichi()) ++riichi;
    if (!hand.closed()) ++calls;
    // One discard is one deal-in, however many win on it.
    bool deals_in = false;
    for (const Winner& winner : ended->result.winners) {
      if (winner.parties.discarder == seat) {
        deals_in = true;
        dealt_in += winner.points;
      }
      if (winner.parties.winner != seat) continue;
      ++wins;
      won += winner.points;
      if (!winner.parties.discarder) ++tsumo;
    }
    if (deals_in) ++deal_ins;
  }
  return {{"hands", static_cast<double>(finished_hands_.size())},
          {"hands won", wins},
          {"hands won by tsumo", tsumo},
          {"value won", won},
          {"hands dealt in", deal_ins},
          {"value dealt in", dealt_in},
          {"hands in riichi", riichi},
          {"hands opened", calls}};
}

std::vector<Statistic> statistics() {
  return {{"mean_place", "Mean place", "places of 4", "games of 4", false, 1, 4},
          {"mean_place_of_three", "Mean place of three", "places of 3", "games of 3", false, 1, 3},
          {"win_rate", "Win rate", "hands won", "hands", true},
          {"deal_in_rate", "Deal-in rate", "hands dealt in", "hands", true},
          {"riichi_rate", "Riichi rate", "hands in riichi", "hands", true},
          {"call_rate", "Call rate", "hands opened", "hands", true},
          {"tsumo_rate", "Wins by tsumo", "hands won by tsumo", "hands won", true},
          {"mean_win_value", "Mean win", "value won", "hands won"},
          {"mean_deal_in_value", "Mean deal-in", "value dealt in", "hands dealt in"}};
}

/// These are counted over every seat of 684 four-player and 168 three-player East-South games.
ReferencePlayers top_room() {
  const auto totals = [](double games, const std::array<double, 8>& counts) -> SeatTally {
    return {{"games", games},
            {"hands", counts[0]},
            {"hands won", counts[1]},
            {"hands won by tsumo", counts[2]},
            {"value won", counts[3]},
            {"hands dealt in", counts[4]},
            {"value dealt in", counts[5]},
            {"hands in riichi", counts[6]},
            {"hands opened", counts[7]}};
  };
  return {tr("Tenhou's top room"),
          {{4, totals(4 * 684, {29'220, 6159, 2522, 35'919'200, 3592, 18'608'100, 5245, 9708})},
           {3, totals(3 * 168, {4656, 1325, 648, 10'644'400, 669, 5'707'700, 1186, 1130})}}};
}

}  // namespace parlor::mahjong
