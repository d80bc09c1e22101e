#pragma once

#include <optional>
#include <string_view>

#include "engine/outcome.h"
#include "games/mahjong/rules/round.h"

namespace parlor::mahjong {

std::string_view name_of(Ending ending);

struct Winner {
  Parties parties;
  Face tile;
  Value value;
  /// Before honba and sticks.
  int points;
  /// What this win pays, with its honba and sticks.
  Points changes;
  /// The riichi sticks that it takes.
  int sticks;

  /// What the honba add.
  [[nodiscard]] int honba_points() const {
    return changes[parties.winner] - points - (sticks * kRiichiStick);
  }
};

/// What the end of a hand comes to.
struct HandResult {
  Ending ending;
  /// As the hand ended, before anything was paid for that.
  Scoreboard before;
  /// The seats that have paid a riichi stick in this hand.
  SeatSet staked;
  /// In turn order from the discarder.
  StaticVector<Winner, 3> winners;
  /// Only when the wall has run out.
  SeatSet tenpai;
  SeatSet nagashi;
  /// The hands that are laid open, and whether the ura indicators are.
  SeatSet shown;
  bool ura_shown = false;
  Points changes{};

  /// For the next hand; or, with `game_ending`, the final scores but for any sticks left.
  Scoreboard after;
  /// Empty if the game goes on.
  std::string_view game_ending;
};

/// For a round that has ended.
HandResult result_of(const Round& round);

/// What each seat gets of the sticks that are left at the end of the game.
Points leftover_sticks(const Scoreboard& scoreboard, const Ruleset& rules);

/// The places and the placement results. `sticks` are those left at the end: they add to the
/// scores, but an odd hundred of them parts no tie.
Outcome outcome_of(std::string_view ending, const Points& scores, const Ruleset& rules,
                   const Points& sticks = {});

}  // namespace parlor::mahjong
