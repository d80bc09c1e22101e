#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "games/carcassonne/bot/network_inputs.h"

namespace parlor::carcassonne {

/// Gives the share of a budget, or of a part of one, that is used up after so many nodes. A node is
/// a position that is evaluated or that the endgame solver reaches.
using BudgetUsed = std::function<double(std::int64_t nodes)>;

/// The last two steps of a turn.
struct Move {
  /// It is unused if the tile had been placed already.
  Action place;
  Action figure_action;
  /// The scores that are expected after the move, and the lead that they give the seat that moves.
  ExpectedScores expected{};
  float lead = 0;
};

/// Gives the legal placements, with only the first of any rotations that look alike.
inline State::Actions distinct_placings(const State& state) {
  State::Actions placings;
  const auto& faces = faces_of(state.tile());
  for (const Map::OpenCell& open_cell : state.map().open_cells()) {
    for (Rotation rotation = 0; rotation < faces[0].distinct_rotations; ++rotation) {
      if (state.may_place(open_cell, faces[rotation]))
        placings.push_back({Action::Type::kPlace, open_cell.cell, rotation});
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
  state.play(move.figure_action);
}

inline ExpectedScores scores_of(const State& state) {
  ExpectedScores scores{};
  std::ranges::transform(state.players(), scores.begin(), [](const PlayerState& player_state) {
    return static_cast<float>(player_state.score);
  });
  return scores;
}

/// Gives the lead over the other seat. With more seats, it is the lead over the midpoint of the
/// others' best score and their mean.
inline float lead_of(const ExpectedScores& expected, std::size_t seats, Seat seat) {
  if (seats <= 2) return expected[seat] - expected[1 - seat];
  float sum = 0;
  float best = expected[seat == 0 ? 1 : 0];
  for (Seat other = 0; other < seats; ++other) {
    if (other == seat) continue;
    sum += expected[other];
    best = std::max(best, expected[other]);
  }
  return expected[seat] - ((best + (sum / static_cast<float>(seats - 1))) / 2);
}

inline void add_scaled(ExpectedScores& sum, const ExpectedScores& part, float weight) {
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
