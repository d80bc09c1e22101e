#pragma once

#include <array>
#include <string_view>

namespace parlor::carcassonne {

/// North, east, south and west are 0 to 3.
using Side = int;
inline constexpr int kSides = 4;
inline constexpr std::string_view kSideLetters = "NESW";
inline constexpr std::array<std::string_view, kSides> kSideNames = {"NORTH", "EAST", "SOUTH",
                                                                    "WEST"};

/// Each side has two halves, counted clockwise from the left half of the north side.
inline constexpr int kHalfEdges = 8;
inline constexpr std::array<std::string_view, kHalfEdges> kHalfEdgeNames = {
    "NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW"};

/// Quarter turns clockwise, 0 to 3.
using Rotation = int;

constexpr Side opposite(Side side) { return (side + 2) % kSides; }
/// By side, how y changes in a step towards that side.
inline constexpr std::array kStepY = {-1, 0, 1, 0};

/// A place on the map. The start tile is at 0, 0; x grows east and y south.
struct Cell {
  int x = 0;
  int y = 0;

  [[nodiscard]] constexpr Cell towards(Side side) const {
    return {x + kStepY[(side + 1) & 3], y + kStepY[side]};
  }
  /// The eight cells around this one, clockwise from the north.
  [[nodiscard]] constexpr std::array<Cell, 8> surrounding() const {
    return {{{x, y - 1},
             {x + 1, y - 1},
             {x + 1, y},
             {x + 1, y + 1},
             {x, y + 1},
             {x - 1, y + 1},
             {x - 1, y},
             {x - 1, y - 1}}};
  }
  constexpr bool operator==(const Cell&) const = default;
};

}  // namespace parlor::carcassonne
