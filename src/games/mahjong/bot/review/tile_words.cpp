#include "games/mahjong/bot/review/tile_words.h"

#include <span>
#include <vector>

namespace parlor::mahjong::bot {
namespace {

/// It halves the list, because a message is stored as JSON, whose nesting is limited.
Message with_commas(std::span<const Message> names) {
  if (names.size() == 1) return names.front();
  const std::size_t half = names.size() / 2;
  return tr("{tile}, {others}", with_commas(names.first(half)), with_commas(names.subspan(half)));
}

}  // namespace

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
  std::vector<Message> names;
  for (const Kind kind : kinds) names.push_back(in_words(Face(kind)));
  if (names.size() == 1) return names.front();
  return tr("{tile} and {last}", with_commas(std::span(names).first(names.size() - 1)),
            names.back());
}

}  // namespace parlor::mahjong::bot
