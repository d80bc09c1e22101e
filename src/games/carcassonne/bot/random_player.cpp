#include "games/carcassonne/bot/random_player.h"

#include "games/carcassonne/rules/options.h"
#include "games/carcassonne/rules/position.h"

namespace parlor::carcassonne {
namespace {

/// Tries random open cells and rotations until one is legal. This is as uniform as listing them,
/// and quicker.
inline Action random_placing(const State& state, FastRandom& random) {
  const auto open_cells = state.map().open_cells();
  const auto& faces = faces_of(state.tile());
  for (;;) {
    const std::uint32_t choice = random.below(open_cells.size() * kSides);
    const Map::OpenCell& open_cell = open_cells[choice / kSides];
    const auto rotation = static_cast<Rotation>(choice % kSides);
    if (state.may_place(open_cell, faces[rotation]))
      return {Action::Type::kPlace, open_cell.cell, rotation};
  }
}

inline Action random_figure_action(const State& state, FastRandom& random) {
  const State::FigureActions figure_actions = state.figure_actions();
  if (figure_actions.size() == 1) return {Action::Type::kEndTurn};
  return figure_actions[random.below(figure_actions.size())];
}

}  // namespace

Action random_action(const State& state, FastRandom& random) {
  if (state.phase() == Phase::kDraw) return {Action::Type::kDraw};
  return state.phase() == Phase::kPlace ? random_placing(state, random)
                                        : random_figure_action(state, random);
}

std::int64_t play_out(State& state, FastRandom& random) {
  std::int64_t actions = 0;
  const auto play = [&](const Action& action) {
    state.play(action);
    ++actions;
  };
  while (state.phase() != Phase::kOver) {
    if (state.phase() == Phase::kDraw) play({Action::Type::kDraw});
    if (state.phase() == Phase::kPlace) play(random_placing(state, random));
    if (state.phase() == Phase::kMeeple) play(random_figure_action(state, random));
  }
  return actions;
}

RandomPlayer random_player(const Setup& setup) {
  return [setup, edition = edition_of(setup.options).value()](const Deal& deal, Random& random) {
    Result<State> start = start_state(setup, edition, deal.stream(Purpose::kShuffle, 0));
    State& state = start.value();
    FastRandom quick(random);
    const std::int64_t actions = play_out(state, quick);
    return Playout{state.outcome(), actions};
  };
}

}  // namespace parlor::carcassonne
