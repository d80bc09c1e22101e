#include "games/carcassonne/bot/endgame.h"

#include <limits>

namespace parlor::carcassonne {
namespace {

constexpr float kNoCutoff = std::numeric_limits<float>::infinity();

}  // namespace

bool Endgame::is_near(const State& state) {
  // Three turns can be solved only where alpha-beta cutoffs apply.
  const bool cuts_off = state.players().size() == 2 && state.unseen().size() == state.tiles_left();
  return state.tiles_left() <= (cuts_off ? 2 : 1);
}

std::optional<ExpectedScores> Endgame::solve(const State& state) {
  const ExpectedScores expected = before_draw(state, kNoCutoff);
  return given_up_ ? std::nullopt : std::optional(expected);
}

ExpectedScores Endgame::at_end(const State& state) const {
  ExpectedScores scores = scores_of(state);
  const auto seats = std::span(scores).first(state.players().size());
  float& best = *std::ranges::max_element(seats);
  if (std::ranges::count(seats, best) == 1) best += win_bonus_;
  return scores;
}

ExpectedScores Endgame::before_draw(const State& state, float cutoff) {
  if (state.phase() == Phase::kOver) return at_end(state);
  const auto draws = possible_draws(state);
  // A cutoff for the mean over several draws does not hold for a single draw.
  if (draws.size() > 1) cutoff = kNoCutoff;
  ExpectedScores mean{};
  for (const Draw& draw : draws) {
    State next = state;
    next.draw_chosen(draw.tile);
    add_scaled(mean,
               next.phase() == Phase::kPlace ? after_draw(next, cutoff) : before_draw(next, cutoff),
               draw.chance);
  }
  return mean;
}

ExpectedScores Endgame::after_draw(const State& state, float cutoff) {
  const std::size_t seats = state.players().size();
  const Seat seat = state.to_move();
  Action& best_before = best_placings_[state.tile().id()];
  State::Actions placings = distinct_placings(state);
  if (const auto known = std::ranges::find(placings, best_before); known != placings.end())
    std::swap(placings.front(), *known);

  ExpectedScores best{};
  float best_lead = -kNoCutoff;
  for (const Action& place : placings) {
    given_up_ = given_up_ || budget_used_(nodes_) >= 1;
    if (given_up_ || best_lead >= cutoff) break;
    const State placed = after(state, place);
    const State::FigureActions figure_actions = placed.figure_actions();
    for (const Action& figure_action : figure_actions.all()) {
      ++nodes_;
      const State next = after(placed, figure_action);
      const bool opposed = seats == 2 && next.to_move() != seat;
      const ExpectedScores expected = before_draw(next, opposed ? -best_lead : kNoCutoff);
      const float lead = lead_of(expected, seats, seat);
      if (lead <= best_lead) continue;
      best = expected;
      best_lead = lead;
      best_before = place;
    }
  }
  return best;
}

}  // namespace parlor::carcassonne
