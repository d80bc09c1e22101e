#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "games/carcassonne/rules/tiles.h"

namespace parlor::carcassonne {

enum class Figure : std::uint8_t { kFollower, kBig, kAbbot, kBuilder, kPig };
inline constexpr std::array kFigures = {Figure::kFollower, Figure::kBig, Figure::kAbbot,
                                        Figure::kBuilder, Figure::kPig};

constexpr std::string_view name_of(Figure figure) {
  constexpr std::array<std::string_view, 5> kNames = {"follower", "big", "abbot", "builder", "pig"};
  return kNames[static_cast<std::size_t>(figure)];
}

/// The tiles, figures and scoring that a game is played with.
struct Edition {
  std::array<bool, kSetNames.size()> sets{true};
  std::array<bool, kFigures.size()> figures{true};
  bool farmers = true;
  /// The old rule, by which a city of two tiles pays 2.
  bool tiny_city = false;
  /// Whether inns and cathedrals, and goods, count as more than pictures.
  bool landmarks = false;
  bool goods = false;

  [[nodiscard]] bool has(Set set) const { return sets[static_cast<std::size_t>(set)]; }
  [[nodiscard]] bool has(Figure figure) const { return figures[static_cast<std::size_t>(figure)]; }
  [[nodiscard]] bool gardens() const { return has(Figure::kAbbot); }
  [[nodiscard]] Tile start_tile() const {
    return Tile::named(has(Set::kRiver) ? "RI01" : "D").value();
  }
};

std::vector<OptionSpec> option_specs();
/// `options` have been resolved against `option_specs`.
Result<Edition> edition_of(const Options& options);
/// The options that give an edition.
Options options_for(const Edition& edition);

}  // namespace parlor::carcassonne
