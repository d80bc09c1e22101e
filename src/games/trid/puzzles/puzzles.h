#pragma once

#include "records/puzzles.h"

namespace parlor {
std::span<const EmbeddedFile> trid_puzzles();
}  // namespace parlor

namespace parlor::trid {

const PuzzleRules& puzzle_rules();

}  // namespace parlor::trid
