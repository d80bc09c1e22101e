#include "server/tables/state/table_state.h"

#include "server/tables/state/pace.h"

namespace parlor {

TableState::TableState(GameHeader of, Match started)
    : header(std::move(of)),
      match(std::move(started)),
      seats(header.setup.seats),
      orders(match.rules()),
      waits{.cover = cover_pauses_at(header.pace)},
      clocks(header.clock, header.setup.seats) {
  header.setup = match.setup();
}

std::optional<Prompt> TableState::prompt(Viewer viewer) const {
  if (!viewer || prompt_id(viewer) == 0) return std::nullopt;
  return Prompt{prompt_id(viewer), match.game().legal_actions(*viewer)};
}

std::optional<std::string> TableState::ordered_action(Seat seat) const {
  if (!to_act()[seat] || orders.of(seat).none() || absences.resigned()[seat]) return std::nullopt;
  return match.game().part<StandingOrders>()->ordered_action(seat, orders.of(seat));
}

}  // namespace parlor
