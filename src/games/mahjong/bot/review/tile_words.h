#pragma once

#include "base/message.h"
#include "games/mahjong/rules/tile.h"

namespace parlor::mahjong::bot {

/// A tile's name in a sentence, as the web app has it.
Message in_words(Face face);
/// The set must not be empty.
Message in_words(KindSet kinds);

}  // namespace parlor::mahjong::bot
