#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace parlor::mahjong {

/// Numbered as in Tenhou's logs, which count `kKita` with `kDora`. The winds and dragons each take
/// a number for every kind.
enum class Yaku : std::uint8_t {
  kMenzenTsumo = 0,
  kRiichi = 1,
  kIppatsu = 2,
  kChankan = 3,
  kRinshan = 4,
  kHaitei = 5,
  kHoutei = 6,
  kPinfu = 7,
  kTanyao = 8,
  kIipeikou = 9,
  kSeatWind = 10,
  kRoundWind = 14,
  kDragon = 18,
  kDoubleRiichi = 21,
  kChiitoitsu = 22,
  kChanta = 23,
  kIttsu = 24,
  kSanshoku = 25,
  kSanshokuDoukou = 26,
  kSankantsu = 27,
  kToitoi = 28,
  kSanankou = 29,
  kShousangen = 30,
  kHonroutou = 31,
  kRyanpeikou = 32,
  kJunchan = 33,
  kHonitsu = 34,
  kChinitsu = 35,
  kRenhou = 36,
  kTenhou = 37,
  kChiihou = 38,
  kDaisangen = 39,
  kSuuankou = 40,
  kSuuankouTanki = 41,
  kTsuuiisou = 42,
  kRyuuiisou = 43,
  kChinroutou = 44,
  kChuuren = 45,
  kPureChuuren = 46,
  kKokushi = 47,
  kKokushiThirteen = 48,
  kDaisuushii = 49,
  kShousuushii = 50,
  kSuukantsu = 51,
  kDora = 52,
  kUraDora = 53,
  kRedFive = 54,
  kKita = 55,
};
inline constexpr int kYakuCount = 56;

constexpr Yaku operator+(Yaku first, int offset) {
  return static_cast<Yaku>(static_cast<int>(first) + offset);
}

/// A log format's name for each yaku, by its number. Several yaku may share a name.
using YakuNames = std::array<std::string_view, kYakuCount>;

/// A yakuman is listed as this many han, and a double yakuman as twice as many.
inline constexpr int kYakumanHan = 13;

struct YakuInfo {
  std::string_view name;
  std::string_view meaning;
  /// The han in a closed and in an open hand. 0 means that the yaku does not count.
  int han;
  int open_han;
  /// It counts twice under the option `double_yakuman`.
  bool may_double = false;

  [[nodiscard]] bool is_yakuman() const { return han == kYakumanHan; }
};

const YakuInfo& info_of(Yaku yaku);

}  // namespace parlor::mahjong
