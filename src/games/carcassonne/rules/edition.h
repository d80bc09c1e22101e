#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/carcassonne/rules/tiles.h"

namespace parlor::carcassonne {

enum class Figure : std::uint8_t { kFollower, kBig, kAbbot, kBuilder, kPig };
inline constexpr std::array kFigures = {Figure::kFollower, Figure::kBig, Figure::kAbbot,
                                        Figure::kBuilder, Figure::kPig};

constexpr std::string_view name_of(Figure figure) {
  constexpr std::array<std::string_view, 5> kNames = {"follower", "big", "abbot", "builder", "pig"};
  return kNames[static_cast<std::size_t>(figure)];
}

/// How much a figure counts towards the majority on its feature.
constexpr int strength_of(Figure figure) {
  return figure == Figure::kBig ? 2 : static_cast<int>(figure <= Figure::kAbbot);
}

/// The tiles, figures and scoring that a game is played with.
struct Edition {
  std::array<bool, kSetNames.size()> sets{true};
  std::array<bool, kFigures.size()> figures{true};
  bool farmers = true;
  /// The old rule, by which a city of two tiles pays 2.
  bool tiny_city = false;
  /// Whether these symbols on the tiles affect the score.
  bool inns_and_cathedrals = false;
  bool goods = false;

  [[nodiscard]] bool has(Set set) const { return sets[static_cast<std::size_t>(set)]; }
  [[nodiscard]] bool has(Figure figure) const { return figures[static_cast<std::size_t>(figure)]; }
  [[nodiscard]] bool gardens() const { return has(Figure::kAbbot); }
  /// Whether `tile` is the one that is meant by a name, with or without a garden.
  [[nodiscard]] bool is_named(Tile tile, std::string_view name, bool garden) const {
    return tile.design().name == name && (!gardens() || tile.has_garden() == garden);
  }
  [[nodiscard]] Tile start_tile() const {
    return Tile::named(has(Set::kRiver) ? "RI01" : "D").value();
  }
};

}  // namespace parlor::carcassonne
