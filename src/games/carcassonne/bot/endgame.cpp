#include "games/carcassonne/bot/endgame.h"

#include <limits>

namespace parlor::carcassonne {
namespace {

constexpr float kNoLeadIsEnough = std::numeric_limits<float>::infinity();

}  // namespace

bool Endgame::is_near(const State& state) {
  // The third turn from the end is within reach only where lines can be cut off.
  const bool cuts_off = state.holdings().size() == 2 && state.unseen().size() == state.tiles_left();
  return state.tiles_left() <= (cuts_off ? 2 : 1);
}

std::optional<Outlook> Endgame::solve(const State& state) {
  const Outlook outlook = before_draw(state, kNoLeadIsEnough);
  return given_up_ ? std::nullopt : std::optional(outlook);
}

Outlook Endgame::at_end(const State& state) const {
  Outlook scores = scores_of(state);
  const auto seats = std::span(scores).first(state.holdings().size());
  float& best = *std::ranges::max_element(seats);
  if (std::ranges::count(seats, best) == 1) best += prize_;
  return scores;
}

Outlook Endgame::before_draw(const State& state, float enough) {
  if (state.phase() == Phase::kOver) return at_end(state);
  const auto draws = possible_draws(state);
  // A bound on one part of a mean is no bound on the mean.
  if (draws.size() > 1) enough = kNoLeadIsEnough;
  Outlook mean{};
  for (const Draw& draw : draws) {
    State next = state;
    next.suppose_drawn(draw.tile);
    add_scaled(mean,
               next.phase() == Phase::kPlace ? after_draw(next, enough) : before_draw(next, enough),
               draw.chance);
  }
  return mean;
}

Outlook Endgame::after_draw(const State& state, float enough) {
  const std::size_t seats = state.holdings().size();
  const Seat seat = state.to_move();
  Action& favourite = favourites_[state.tile().id()];
  State::Actions placings = distinct_placings(state);
  if (const auto known = std::ranges::find(placings, favourite); known != placings.end())
    std::swap(placings.front(), *known);

  Outlook best{};
  float best_lead = -kNoLeadIsEnough;
  for (const Action& place : placings) {
    given_up_ = given_up_ || effort_(nodes_) >= 1;
    if (given_up_ || best_lead >= enough) break;
    const State placed = after(state, place);
    const State::Finishes finishes = placed.finishes();
    for (const Action& finish : finishes.all()) {
      ++nodes_;
      const State next = after(placed, finish);
      const bool opposed = seats == 2 && next.to_move() != seat;
      const Outlook outlook = before_draw(next, opposed ? -best_lead : kNoLeadIsEnough);
      const float lead = lead_of(outlook, seats, seat);
      if (lead <= best_lead) continue;
      best = outlook;
      best_lead = lead;
      favourite = place;
    }
  }
  return best;
}

}  // namespace parlor::carcassonne
