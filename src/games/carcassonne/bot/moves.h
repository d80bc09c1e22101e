#pragma once

#include <algorithm>

#include "games/carcassonne/bot/network_inputs.h"

namespace parlor::carcassonne {

/// The last two steps of a turn.
struct Move {
  /// Means nothing if the tile had been placed already.
  Action place;
  Action finish;
  /// What is expected after it, and the lead that this is for the seat that moves.
  Outlook outlook{};
  float lead = 0;
};

/// Of rotations that look alike, only the first.
inline State::Actions distinct_placings(const State& state) {
  State::Actions placings;
  const auto& faces = faces_of(state.tile());
  for (const Map::Opening& opening : state.map().openings()) {
    for (Rotation rotation = 0; rotation < faces[0].period; ++rotation) {
      if (state.may_place(opening, faces[rotation]))
        placings.push_back({Action::Type::kPlace, opening.cell, rotation});
    }
  }
  return placings;
}

inline State after(const State& state, const Action& action) {
  State next = state;
  next.play(action);
  return next;
}

inline void make_move(State& state, const Move& move) {
  if (state.phase() == Phase::kPlace) state.play(move.place);
  state.play(move.finish);
}

inline Outlook scores_of(const State& state) {
  Outlook scores{};
  std::ranges::transform(state.holdings(), scores.begin(),
                         [](const Holding& holding) { return static_cast<float>(holding.score); });
  return scores;
}

/// Over the other seat; with more, over the midpoint of their best score and their mean.
inline float lead_of(const Outlook& outlook, std::size_t seats, Seat seat) {
  if (seats <= 2) return outlook[seat] - outlook[1 - seat];
  float sum = 0;
  float best = outlook[seat == 0 ? 1 : 0];
  for (Seat other = 0; other < seats; ++other) {
    if (other == seat) continue;
    sum += outlook[other];
    best = std::max(best, outlook[other]);
  }
  return outlook[seat] - ((best + (sum / static_cast<float>(seats - 1))) / 2);
}

inline void add_scaled(Outlook& sum, const Outlook& part, float weight) {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) sum[seat] += weight * part[seat];
}

/// One copy of each tile that may be drawn next, with the chance that it is.
struct Draw {
  Tile tile;
  float chance;
};

inline bool plays_alike(Tile a, Tile b, const Edition& edition) {
  return &a.design() == &b.design() && (!edition.gardens() || a.has_garden() == b.has_garden());
}

inline boost::container::static_vector<Draw, Tile::kCount> possible_draws(const State& state) {
  boost::container::static_vector<Draw, Tile::kCount> draws;
  const auto tiles = state.unseen().first(count_drawable(state.unseen()));
  for (const Tile tile : tiles) {
    const auto known = std::ranges::find_if(
        draws, [&](const Draw& draw) { return plays_alike(draw.tile, tile, state.edition()); });
    Draw& draw = known == draws.end() ? draws.emplace_back(Draw{tile, 0}) : *known;
    draw.chance += 1 / static_cast<float>(tiles.size());
  }
  return draws;
}

}  // namespace parlor::carcassonne
