#include "server/tournaments/pairing/field.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

namespace parlor::tournaments {

int Field::fewest_meetings() const {
  int fewest = std::numeric_limits<int>::max();
  for (std::size_t one = 0; one < size(); ++one) {
    for (std::size_t other = 0; other < one; ++other)
      fewest = std::min(fewest, meetings(one, other));
  }
  return fewest;
}

std::vector<std::size_t> Field::ranking() const {
  std::vector<std::size_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [this](std::size_t one) { return contenders[one].points; });
  return order;
}

void Field::add_table(const std::vector<std::optional<std::size_t>>& seated) {
  for (Seat seat = 0; seat < seated.size(); ++seat) {
    const auto one = seated[seat];
    if (!one) continue;
    ++contenders[*one].seats.at(seat);
    contenders[*one].last_seat = seat;
    for (const auto other : seated) {
      if (other && other != one) ++meetings_[(*one * size()) + *other];
    }
  }
}

}  // namespace parlor::tournaments
