#include "server/ratings/results.h"

#include <algorithm>

namespace parlor {

SeatResult counted_result(std::span<const SeatRow> seats, Seat seat) {
  SeatResult result = seats[seat].result;
  if (seats[seat].resigned) {
    result.place = static_cast<int>(seats.size());
    result.result = "lose";
    for (const SeatRow& row : seats) result.points = std::min(result.points, row.result.points);
    return result;
  }
  std::vector<double> merit;
  merit.reserve(seats.size());
  double all_points = 0;
  for (const SeatRow& row : seats) {
    merit.push_back(-(row.resigned ? int{kMaxSeats} + 1 : row.result.place));
    all_points += row.result.points;
  }
  const SeatResult moved_up = rank_seats({}, merit, {}).results[seat];
  result.place = moved_up.place;
  result.result = moved_up.result;
  // Placement points sum to zero, and stay as they were paid.
  if (all_points >= 1 &&
      std::ranges::all_of(seats, [](const SeatRow& row) { return row.result.points >= 0; }))
    result.points = moved_up.points;
  return result;
}

std::map<PlayerId, Rating> ratings_after(std::span<const SeatRow> seats,
                                         const std::map<PlayerId, Rating>& before) {
  std::vector<PlayerId> players;
  std::vector<Rating> ratings;
  std::vector<int> places;
  for (const SeatRow& row : seats) {
    players.push_back(row.player.value().id);
    ratings.push_back(before.at(players.back()));
    places.push_back(row.resigned ? static_cast<int>(seats.size()) + 1 : row.result.place);
  }
  ratings = rate(ratings, places);

  std::map<PlayerId, Rating> after;
  for (Seat seat = 0; seat < seats.size(); ++seat) {
    const auto held = static_cast<double>(std::ranges::count(players, players[seat]));
    Rating& mean = after.try_emplace(players[seat], Rating{0, 0}).first->second;
    mean.mu += ratings[seat].mu / held;
    mean.sigma += ratings[seat].sigma / held;
  }
  return after;
}

}  // namespace parlor
