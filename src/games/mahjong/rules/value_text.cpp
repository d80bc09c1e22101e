#include <fmt/format.h>

#include "games/mahjong/rules/tile_text.h"
#include "games/mahjong/rules/value.h"

namespace parlor::mahjong {

std::string name_of(const FuItem& item) {
  switch (item.cause) {
    case FuItem::Cause::kBase: return "base";
    case FuItem::Cause::kSevenPairs: return "seven pairs";
    case FuItem::Cause::kClosedRon: return "ron with a closed hand";
    case FuItem::Cause::kTsumo: return "self-draw";
    case FuItem::Cause::kPairWait: return "pair wait";
    case FuItem::Cause::kClosedWait: return "closed wait";
    case FuItem::Cause::kEdgeWait: return "edge wait";
    case FuItem::Cause::kOpenPinfu: return "open hand without fu";
    case FuItem::Cause::kPair: return "value pair of " + name_of(Face(item.set.kind));
    case FuItem::Cause::kSet: break;
  }
  return fmt::format("{} {} of {}", item.set.open ? "open" : "concealed",
                     item.set.shape == Set::Shape::kKan ? "kan" : "triplet",
                     name_of(Face(item.set.kind)));
}

std::string_view Value::limit() const {
  if (base >= 4 * kManganBase) return "yakuman";
  if (base >= 3 * kManganBase) return "sanbaiman";
  if (base >= 2 * kManganBase) return "baiman";
  if (base > kManganBase) return "haneman";
  return base == kManganBase ? "mangan" : "";
}

std::string size_of(const Value& value) {
  if (value.yakuman > 0)
    return value.yakuman == 1 ? "yakuman" : fmt::format("{} yakuman", value.yakuman);
  std::string text = fmt::format("{} han", value.han);
  if (value.fu > 0) text += fmt::format(" {} fu", value.fu);
  return value.limit().empty() ? text : fmt::format("{}, {}", text, value.limit());
}

std::string yaku_list(const Value& value) {
  std::string text;
  for (const auto& [yaku, han] : value.items) {
    text.append(text.empty() ? "" : ", ").append(info_of(yaku).name);
    if (value.yakuman == 0) text += fmt::format(" {}", han);
  }
  return text;
}

}  // namespace parlor::mahjong
