#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/seat.h"

/// Pairing, by index into a field. Nothing here knows of SQL or of a particular game.
namespace parlor::tournaments {

struct Contender {
  double points = 0;
  int byes = 0;
  /// How often they have had each seat.
  std::array<int, kMaxSeats> seats{};
  std::optional<Seat> last_seat;
};

struct Pairing {
  /// Each table's contenders, in seat order.
  std::vector<std::vector<std::size_t>> tables;
  std::vector<std::size_t> byes;
};

/// Those who are to be paired, the best seed first, with all that earlier rounds tell of them.
struct Field {
  Field(std::size_t count, std::size_t seats_at_a_table)
      : table_size(seats_at_a_table), contenders(count), meetings_(count * count) {}

  std::size_t table_size;
  std::size_t rounds_played = 0;
  /// A seating for larger tables tries to leave this many rounds in all free of repeats.
  std::size_t rounds_planned = 6;
  std::vector<Contender> contenders;

  [[nodiscard]] std::size_t size() const { return contenders.size(); }
  [[nodiscard]] int meetings(std::size_t one, std::size_t other) const {
    return meetings_[(one * size()) + other];
  }
  /// The fewest times that any two have met.
  [[nodiscard]] int fewest_meetings() const;
  /// The indexes, by points and then by seed.
  [[nodiscard]] std::vector<std::size_t> ranking() const;

  /// Records a table. A seat is empty if its player has left the field since.
  void add_table(const std::vector<std::optional<std::size_t>>& seated);

 private:
  std::vector<int> meetings_;
};

}  // namespace parlor::tournaments
