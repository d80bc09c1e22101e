#include "games/mahjong/rules/yaku.h"

#include <array>

namespace parlor::mahjong {

const YakuInfo& info_of(Yaku yaku) {
  static constexpr std::array<YakuInfo, kYakuCount> kInfo = {{
      {"menzen tsumo", "concealed self-draw", 1, 0},
      {"riichi", "declared ready", 1, 0},
      {"ippatsu", "within a turn of riichi", 1, 0},
      {"chankan", "robbing a kan", 1, 1},
      {"rinshan", "on a replacement tile", 1, 1},
      {"haitei", "on the last draw", 1, 1},
      {"houtei", "on the last discard", 1, 1},
      {"pinfu", "no fu", 1, 0},
      {"tanyao", "all simples", 1, 1},
      {"iipeikou", "twin runs", 1, 0},
      {"jikaze east", "seat wind", 1, 1},
      {"jikaze south", "seat wind", 1, 1},
      {"jikaze west", "seat wind", 1, 1},
      {"jikaze north", "seat wind", 1, 1},
      {"bakaze east", "round wind", 1, 1},
      {"bakaze south", "round wind", 1, 1},
      {"bakaze west", "round wind", 1, 1},
      {"bakaze north", "round wind", 1, 1},
      {"haku", "white dragons", 1, 1},
      {"hatsu", "green dragons", 1, 1},
      {"chun", "red dragons", 1, 1},
      {"double riichi", "declared ready on the first turn", 2, 0},
      {"chiitoitsu", "seven pairs", 2, 0},
      {"chanta", "a terminal or honour in each set", 2, 1},
      {"ittsu", "pure straight", 2, 1},
      {"sanshoku doujun", "one run in three suits", 2, 1},
      {"sanshoku doukou", "one triplet in three suits", 2, 2},
      {"sankantsu", "three kans", 2, 2},
      {"toitoi", "all triplets", 2, 2},
      {"sanankou", "three concealed triplets", 2, 2},
      {"shousangen", "little three dragons", 2, 2},
      {"honroutou", "all terminals and honours", 2, 2},
      {"ryanpeikou", "two twin runs", 3, 0},
      {"junchan", "a terminal in each set", 3, 2},
      {"honitsu", "half flush", 3, 2},
      {"chinitsu", "full flush", 6, 5},
      {"renhou", "ron before the first draw", 5, 0},
      {"tenhou", "dealt complete", 13, 0},
      {"chiihou", "complete on the first draw", 13, 0},
      {"daisangen", "big three dragons", 13, 13},
      {"suuankou", "four concealed triplets", 13, 0},
      {"suuankou tanki", "four concealed triplets, pair wait", 13, 0, true},
      {"tsuuiisou", "all honours", 13, 13},
      {"ryuuiisou", "all green", 13, 13},
      {"chinroutou", "all terminals", 13, 13},
      {"chuuren poutou", "nine gates", 13, 0},
      {"junsei chuuren poutou", "nine gates, nine waits", 13, 0, true},
      {"kokushi musou", "thirteen orphans", 13, 0},
      {"kokushi musou juusanmen", "thirteen orphans, thirteen waits", 13, 0, true},
      {"daisuushii", "big four winds", 13, 13, true},
      {"shousuushii", "little four winds", 13, 13},
      {"suukantsu", "four kans", 13, 13},
      {"dora", "bonus tiles", 1, 1},
      {"ura dora", "hidden bonus tiles", 1, 1},
      {"aka dora", "red fives", 1, 1},
      {"kita", "Norths set aside", 1, 1},
  }};
  return kInfo.at(static_cast<std::size_t>(yaku));
}

}  // namespace parlor::mahjong
