#include "games/carcassonne/bot/random_player.h"

#include <algorithm>

namespace parlor::carcassonne {
namespace {

/// Tries openings and rotations until one is legal, which is as fair as listing them, and quicker.
inline Action random_placing(const State& state, QuickRandom& random) {
  const auto openings = state.map().openings();
  const auto& faces = faces_of(state.tile());
  for (;;) {
    const std::uint32_t choice = random.below(openings.size() * kSides);
    const Map::Opening& opening = openings[choice / kSides];
    const auto rotation = static_cast<Rotation>(choice % kSides);
    if (state.may_place(opening, faces[rotation]))
      return {Action::Type::kPlace, opening.cell, rotation};
  }
}

inline Action random_finish(const State& state, QuickRandom& random) {
  const State::Finishes finishes = state.finishes();
  if (finishes.size() == 1) return {Action::Type::kEndTurn};
  return finishes[random.below(finishes.size())];
}

}  // namespace

Action random_action(const State& state, QuickRandom& random) {
  if (state.phase() == Phase::kDraw) return {Action::Type::kDraw};
  return state.phase() == Phase::kPlace ? random_placing(state, random)
                                        : random_finish(state, random);
}

std::int64_t play_out(State& state, QuickRandom& random) {
  std::int64_t actions = 0;
  const auto play = [&](const Action& action) {
    state.play(action);
    ++actions;
  };
  while (state.phase() != Phase::kOver) {
    if (state.phase() == Phase::kDraw) play({Action::Type::kDraw});
    if (state.phase() == Phase::kPlace) play(random_placing(state, random));
    if (state.phase() == Phase::kMeeple) play(random_finish(state, random));
  }
  return actions;
}

RandomPlayer random_player(const Setup& setup) {
  return [edition = edition_of(setup.options).value(), seats = setup.seats,
          deck = std::get<std::string>(setup.options.at("deck")),
          length = std::get<std::int64_t>(setup.options.at("max_tiles"))](const Deal& deal,
                                                                          Random& random) {
    State state(edition, seats, make_pile(edition, deal.stream(Purpose::kShuffle, 0), deck).value(),
                length);
    QuickRandom quick(random);
    const std::int64_t actions = play_out(state, quick);
    return Playout{state.outcome(), actions};
  };
}

}  // namespace parlor::carcassonne
