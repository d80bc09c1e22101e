#include "games/mahjong/bot/review/tile_words.h"

namespace parlor::mahjong::bot {

Message in_words(Face face) {
  const Kind kind = face.kind();
  if (face.red()) return tr("red {tile}", in_words(Face(kind)));
  if (is_honour(kind)) {
    return std::array{tr("East wind"),    tr("South wind"),   tr("West wind"), tr("North wind"),
                      tr("white dragon"), tr("green dragon"), tr("red dragon")}
        .at(kind - kEast);
  }
  if (suit_of(kind) == 0) return tr("{rank} characters", rank_of(kind));
  return suit_of(kind) == 1 ? tr("{rank} circles", rank_of(kind))
                            : tr("{rank} bamboo", rank_of(kind));
}

Message in_words(KindSet kinds) {
  const Message first = in_words(Face(*kinds));
  ++kinds;
  if (kinds.empty()) return first;
  return kinds.size() == 1 ? tr("{tile} and {last}", first, in_words(kinds))
                           : tr("{tile}, {others}", first, in_words(kinds));
}

}  // namespace parlor::mahjong::bot
