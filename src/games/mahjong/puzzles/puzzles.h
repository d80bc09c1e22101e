#pragma once

#include "records/puzzles.h"

namespace parlor {
std::span<const EmbeddedFile> mahjong_puzzles();
}  // namespace parlor

namespace parlor::mahjong {

const PuzzleRules& puzzle_rules();

}  // namespace parlor::mahjong
