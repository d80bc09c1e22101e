#pragma once

#include <string>
#include <vector>

#include "games/mahjong/rules/tile_text.h"
#include "games/mahjong/rules/value.h"

namespace parlor::mahjong {

/// A winning hand as a person describes it to `parlor mahjong score`, whose flags these are.
struct TypedWin {
  std::string hand;
  /// Empty if it is the hand's last.
  std::string tile;
  std::string seat;
  std::string round = "E";
  std::vector<std::string> chi;
  std::vector<std::string> pon;
  std::vector<std::string> kan;
  std::vector<std::string> ankan;
  std::vector<std::string> indicators;
  std::vector<std::string> ura;
  int kita = 0;
  bool tsumo = false;
  bool riichi = false;
  bool double_riichi = false;
  bool ippatsu = false;
  bool haitei = false;
  bool houtei = false;
  bool rinshan = false;
  bool chankan = false;
  bool tenhou = false;
  bool chiihou = false;
  bool renhou = false;
};

/// The winner's wind and the round's.
struct Winds {
  Kind seat;
  Kind round;
};
Result<Winds> read_winds(const TypedWin& typed);

/// The hand with its melds, and with the winning tile last, however many tiles those are. Refuses
/// what the set lacks, counting the indicators and the Norths set aside.
Result<TypedHand> read_tiles(const TypedWin& typed, const Ruleset& rules);
Result<std::vector<Face>> read_indicators(const std::vector<std::string>& texts);

/// Refuses what cannot be read or cannot come about, but not a hand that is no win.
Result<Win> read_win(const TypedWin& typed, const Ruleset& rules);
/// The same with these fourteen tiles as the hand.
Result<Win> read_win(const TypedWin& typed, const TypedHand& hand, const Ruleset& rules);

}  // namespace parlor::mahjong
