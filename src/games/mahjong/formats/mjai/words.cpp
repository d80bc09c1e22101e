#include "games/mahjong/formats/mjai/words.h"

#include "games/mahjong/rules/tile_text.h"

namespace parlor::mahjong::formats::mjai {

// clang-format off
const YakuNames kYakuWords = {
    "menzenchin_tsumoho", "reach", "ippatsu", "chankan", "rinshankaiho", "haiteiraoyue",
    "hoteiraoyui", "pinfu", "tanyaochu", "ipeko", "jikaze", "jikaze", "jikaze", "jikaze", "bakaze",
    "bakaze", "bakaze", "bakaze", "sangenpai", "sangenpai", "sangenpai", "double_reach",
    "chitoitsu", "honchantaiyao", "ikkitsukan", "sanshokudojun", "sanshokudoko", "sankantsu",
    "toitoiho", "sananko", "shosangen", "honroto", "ryanpeko", "junchantaiyao", "honiso", "chiniso",
    "renho", "tenho", "chiho", "daisangen", "suanko", "suanko", "tsuiso", "ryuiso", "chinroto",
    "churenpoton", "churenpoton", "kokushimuso", "kokushimuso", "daisushi", "shosushi", "sukantsu",
    "dora", "uradora", "akadora", "dora"};
// clang-format on

std::string pai_of(Face face) {
  if (is_honour(face.kind())) return {kHonourLetters.at(face.kind() - kEast)};
  return name_of(Face(face.kind())) + (face.red() ? "r" : "");
}

std::optional<Face> face_of_pai(std::string_view pai) {
  static const auto faces = [] {
    std::map<std::string, Face, std::less<>> all;
    for (int index = 0; index < Face::kCount; ++index) {
      const Face face = Face::at(index);
      all.insert({{pai_of(face), face}, {name_of(face), face}});
    }
    return all;
  }();
  const auto found = faces.find(pai);
  return found == faces.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace parlor::mahjong::formats::mjai
