#include "server/tables/state/timing/absences.h"

#include <utility>

namespace parlor {
namespace {

/// Stored journals depend on this.
constexpr std::uint8_t kMissesForStandIn = 2;

constexpr Property kAbsent{"absent"};

}  // namespace

bool Absences::misses_turn(Seat seat, bool by_clock) {
  const Viewer before = std::exchange(missing_, by_clock ? Viewer(seat) : std::nullopt);
  if (!by_clock || before == seat) return false;
  ++missed_.at(seat);
  return true;
}

bool Absences::mark_present(Seat seat) {
  return std::exchange(missed_.at(seat), 0) >= kMissesForStandIn;
}

SeatSet Absences::absent() const {
  SeatSet absent = resigned_;
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    if (missed_.at(seat) >= kMissesForStandIn) absent.set(seat);
  }
  return absent;
}

void Absences::show(View& view) const {
  const SeatSet seats = absent();
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    if (!seats[seat]) continue;
    view.open.add({&kPlayerClass, static_cast<int>(seat)}, kAbsent,
                  resigned_[seat] ? "resigned" : "away");
  }
}

}  // namespace parlor
