#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/mahjong/formats/typed_win.h"

/// What `parlor mahjong score` and the tool `mahjong_score` share.
namespace parlor::mahjong {

/// The table at which a hand is scored.
struct TypedTable {
  Options options;
  int honba = 0;
  bool three_players = false;

  [[nodiscard]] Result<Ruleset> ruleset() const;
};

/// What a hand is worth.
struct Appraisal {
  bool complete = false;
  /// Nothing if it is no win.
  std::optional<Value> value;
  /// Before honba.
  int points = 0;
  /// Who pays, and how much.
  std::vector<std::pair<std::string_view, int>> payments;
};

Appraisal appraise(const Win& win, int honba, const Ruleset& rules);

/// The members of a JSON object, from `win` on.
std::string appraisal_members(const Appraisal& appraisal);

/// The members `seat` and `round`, which say for whom a hand was scored.
std::string wind_members(const Winds& winds);

/// The tool `mahjong_score` of docs/api.md.
Result<std::string> examine_hand(std::string_view question);

}  // namespace parlor::mahjong
