#include "games/mahjong/mjai/words.h"

#include <map>

#include "base/text.h"

namespace parlor::mahjong::mjai {

std::string pai_of(std::string_view kind) {
  if (kind.ends_with('z')) return {std::string_view("ESWNPFC").at(kind.front() - '1')};
  return kind.starts_with('0') ? std::string{'5', kind.back(), 'r'} : std::string(kind);
}

boost::json::array pais_of(std::span<const std::string> kinds) {
  boost::json::array pais;
  for (const std::string& kind : kinds) pais.emplace_back(pai_of(kind));
  return pais;
}

boost::json::array pais_in(std::string_view kinds) {
  boost::json::array pais;
  for (const std::string_view kind : split(kinds, ' ')) {
    if (!kind.empty()) pais.emplace_back(pai_of(kind));
  }
  return pais;
}

std::string yaku_of(std::string_view name) {
  // By the first word, or the first two. The others are alike in both.
  static const std::map<std::string_view, std::string_view> names = {
      {"riichi", "reach"},
      {"double", "double_reach"},
      {"menzen", "menzenchin_tsumoho"},
      {"tanyao", "tanyaochu"},
      {"iipeikou", "ipeko"},
      {"haku", "sangenpai"},
      {"hatsu", "sangenpai"},
      {"chun", "sangenpai"},
      {"rinshan", "rinshankaiho"},
      {"haitei", "haiteiraoyue"},
      {"houtei", "hoteiraoyui"},
      {"sanshoku doujun", "sanshokudojun"},
      {"sanshoku doukou", "sanshokudoko"},
      {"ittsu", "ikkitsukan"},
      {"chanta", "honchantaiyao"},
      {"chiitoitsu", "chitoitsu"},
      {"toitoi", "toitoiho"},
      {"sanankou", "sananko"},
      {"honroutou", "honroto"},
      {"shousangen", "shosangen"},
      {"honitsu", "honiso"},
      {"junchan", "junchantaiyao"},
      {"ryanpeikou", "ryanpeko"},
      {"chinitsu", "chiniso"},
      {"ura", "uradora"},
      {"aka", "akadora"},
      {"tenhou", "tenho"},
      {"chiihou", "chiho"},
      {"renhou", "renho"},
      {"kokushi", "kokushimuso"},
      {"suuankou", "suanko"},
      {"tsuuiisou", "tsuiso"},
      {"ryuuiisou", "ryuiso"},
      {"chinroutou", "chinroto"},
      {"daisuushii", "daisushi"},
      {"shousuushii", "shosushi"},
      {"suukantsu", "sukantsu"},
      {"chuuren", "churenpoton"},
      {"junsei", "churenpoton"}};
  const std::string_view word = name.substr(0, name.find(' '));
  const auto found = names.find(names.contains(name) ? name : word);
  return std::string(found == names.end() ? word : found->second);
}

std::string_view reason_of(std::string_view ending) {
  static const std::map<std::string_view, std::string_view> reasons = {
      {"exhaustive", "fanpai"},           {"nagashi", "nagashimangan"},
      {"nine_terminals", "kyushukyuhai"}, {"four_winds", "sufonrenta"},
      {"four_riichi", "suchareach"},      {"four_kans", "sukaikan"},
      {"triple_ron", "sanchaho"}};
  return reasons.at(ending);
}

std::string_view type_of(const boost::json::object& message) {
  const boost::json::value* type = message.if_contains("type");
  return type != nullptr && type->is_string() ? std::string_view(type->get_string()) : "";
}

std::string_view type_of(const boost::json::value& message) {
  return message.is_object() ? type_of(message.get_object()) : "";
}

}  // namespace parlor::mahjong::mjai
