#include "server/tables/state/table_state.h"

#include "server/tables/state/timing/pace.h"

namespace parlor {

TableState::TableState(GameHeader of, Match started)
    : header(std::move(of)),
      match(std::move(started)),
      seats(header.setup.seats, header.host),
      orders(match.rules()),
      waits{.cover = cover_pauses_at(header.pace)},
      clocks(header.clock, header.setup.seats) {
  header.setup = match.setup();
}

Viewer TableState::acting_seat(Viewer viewer) const {
  if (!viewer || seats.local_players.empty()) return viewer;
  const SeatSet here = seats.sharing_device_with(*viewer) & ~absences.resigned();
  if (const Viewer asked_here = first_of(here & to_act())) return asked_here;
  return here[*viewer] || here.none() ? viewer : first_of(here);
}

std::optional<Prompt> TableState::prompt(Viewer viewer) const {
  if (!viewer || prompt_id(viewer) == 0) return std::nullopt;
  return Prompt{prompt_id(viewer), match.game().legal_actions(*viewer), *viewer};
}

std::optional<std::string> TableState::ordered_action(Seat seat) const {
  if (!to_act()[seat] || absences.resigned()[seat]) return std::nullopt;
  if (orders.of(seat).none()) return conditional_moves.next_action(seat);
  return match.game().part<StandingOrders>()->ordered_action(seat, orders.of(seat));
}

}  // namespace parlor
