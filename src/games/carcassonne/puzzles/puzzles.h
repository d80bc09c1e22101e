#pragma once

#include "records/puzzles.h"

namespace parlor {
std::span<const EmbeddedFile> carcassonne_puzzles();
}  // namespace parlor

namespace parlor::carcassonne {

const PuzzleRules& puzzle_rules();

}  // namespace parlor::carcassonne
