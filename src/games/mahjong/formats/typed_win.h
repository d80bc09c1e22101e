#pragma once

#include <string>
#include <vector>

#include "base/json_reader.h"
#include "base/json_schema.h"
#include "games/mahjong/formats/typed_hand.h"
#include "games/mahjong/rules/value.h"

namespace parlor::mahjong {

/// A list of texts that spell tiles. A request may give a single text in its place.
struct TileTexts : std::vector<std::string> {
  using std::vector<std::string>::vector;

  static std::string schema(json::Schemas& schemas) {
    return schemas.component<TileTexts>(
        [&schemas] { return schemas.of<json::OneOrMany>(json::Schemas::Use::kRequest); });
  }
};

Result<> read_field(std::string_view name, const boost::json::value& from, TileTexts& place);

/// A winning hand as a person describes it. The members are the flags of `parlor mahjong score` and
/// the fields of the tool `mahjong_score`.
struct TypedWin {
  std::string hand;
  /// The winning tile. If this is empty, the last tile of `hand` wins.
  std::string win;
  std::string seat;
  std::string round = "E";
  TileTexts chi;
  TileTexts pon;
  TileTexts kan;
  TileTexts ankan;
  /// The indicators, not the dora themselves.
  TileTexts dora;
  TileTexts ura;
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
  /// What a refusal puts before the name of a member: `--` on the command line.
  std::string_view flag_prefix = {};

  [[nodiscard]] std::string flag(std::string_view name) const {
    return std::string(flag_prefix).append(name);
  }
};
BOOST_DESCRIBE_STRUCT(TypedWin, (),
                      (hand, win, seat, round, chi, pon, kan, ankan, dora, ura, kita, tsumo, riichi,
                       double_riichi, ippatsu, haitei, houtei, rinshan, chankan, tenhou, chiihou,
                       renhou))

/// The winner's wind and the round's.
struct Winds {
  Kind seat;
  Kind round;
};
Result<Winds> read_winds(const TypedWin& typed);

/// Reads the hand with its melds and with the winning tile last, however many tiles there are. It
/// refuses tiles that the set lacks, counting the indicators and the Norths set aside.
Result<TypedHand> read_tiles(const TypedWin& typed, const Ruleset& rules);
Result<std::vector<Face>> read_indicators(const std::vector<std::string>& texts);

/// Refuses what cannot be read or is impossible. A hand that does not win is not refused.
Result<Win> read_win(const TypedWin& typed, const Ruleset& rules);
/// The same, with these fourteen tiles as the hand.
Result<Win> read_win(const TypedWin& typed, const TypedHand& hand, const Ruleset& rules);

}  // namespace parlor::mahjong
