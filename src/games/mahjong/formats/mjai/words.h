#pragma once

#include "games/mahjong/formats/transcript.h"

/// How mjai spells things.
namespace parlor::mahjong::formats::mjai {

/// The han of a yakuman.
inline constexpr int kFanOfYakuman = 100;
/// `kyoku_first` in an East game.
inline constexpr int kEastGameMark = 4;

inline constexpr std::string_view kHiddenPai = "?";
inline constexpr std::string_view kHonourLetters = "ESWNPFC";

/// By `Ending`.
inline constexpr std::array<std::string_view, 9> kReasons = {
    "",           "",           "fanpai",   "nagashimangan", "kyushukyuhai",
    "sufonrenta", "suchareach", "sukaikan", "sanchaho"};

struct MeldType {
  std::string_view name;
  Action::Type action;
  std::size_t consumed;
};
inline constexpr std::array<MeldType, 5> kMeldTypes = {{{"chi", Action::Type::kChi, 2},
                                                        {"pon", Action::Type::kPon, 2},
                                                        {"daiminkan", Action::Type::kKan, 3},
                                                        {"kakan", Action::Type::kKakan, 3},
                                                        {"ankan", Action::Type::kAnkan, 4}}};

extern const YakuNames kYakuWords;

/// Such as `5m`, `5mr` or `E`.
std::string pai_of(Face face);
/// Also reads `0m` and `1z`.
std::optional<Face> face_of_pai(std::string_view pai);

}  // namespace parlor::mahjong::formats::mjai
