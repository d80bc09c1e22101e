#include "games/carcassonne/rules/action.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace parlor::carcassonne {
namespace {

constexpr std::array<std::string_view, 5> kVerbs = {"draw", "place", "meeple", "recall",
                                                    "end_turn"};

std::optional<Action> parse_placing(std::span<const std::string_view> words) {
  if (words.size() != 3) return std::nullopt;
  // The narrow type keeps a cell's neighbours from overflowing.
  const auto x = parse_number<std::int16_t>(words[0]);
  const auto y = parse_number<std::int16_t>(words[1]);
  for (Rotation rotation = 0; rotation < kSides && x && y; ++rotation) {
    if (words[2] == rotation_name(rotation))
      return Action{Action::Type::kPlace, {*x, *y}, rotation};
  }
  return std::nullopt;
}

std::optional<Action> parse_figure(std::span<const std::string_view> words) {
  if (words.empty() || words.size() > 2) return std::nullopt;
  const auto position = parse_number<int>(words[0]);
  for (const Figure figure : kFigures) {
    if (position &&
        name_of(figure) == (words.size() == 2 ? words[1] : name_of(Figure::kFollower))) {
      return Action{.type = Action::Type::kMeeple, .position = *position, .figure = figure};
    }
  }
  return std::nullopt;
}

}  // namespace

std::string rotation_name(Rotation rotation) {
  constexpr std::array<std::string_view, kSides> kNames = {"R0", "R90", "R180", "R270"};
  return std::string(kNames.at(rotation));
}

std::string write_action(const Action& action) {
  const std::string_view verb = kVerbs[static_cast<std::size_t>(action.type)];
  if (action.type == Action::Type::kPlace) {
    return fmt::format(FMT_COMPILE("{} {} {} {}"), verb, action.cell.x, action.cell.y,
                       rotation_name(action.rotation));
  }
  if (action.type != Action::Type::kMeeple) return std::string(verb);
  if (action.figure == Figure::kFollower) return fmt::format("{} {}", verb, action.position);
  return fmt::format("{} {} {}", verb, action.position, name_of(action.figure));
}

std::optional<Action> parse_action(std::string_view text) {
  const auto words = split(trimmed(text), ' ');
  const auto* const verb = std::ranges::find(kVerbs, words.front());
  if (verb == kVerbs.end()) return std::nullopt;
  const auto type = static_cast<Action::Type>(verb - kVerbs.begin());
  const auto rest = std::span(words).subspan(1);
  if (type == Action::Type::kPlace) return parse_placing(rest);
  if (type == Action::Type::kMeeple) return parse_figure(rest);
  return rest.empty() ? std::optional(Action{type}) : std::nullopt;
}

}  // namespace parlor::carcassonne
