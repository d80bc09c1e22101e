#include "server/analysis/board_view.h"

#include "server/tables/state/views.h"

namespace parlor {
namespace {

struct NamedPlayers {
  const Match& match;
  std::span<const std::string> names;

  void show(View& view) const {
    for (Seat seat = 0; seat < match.setup().seats; ++seat) {
      const bool has_name = seat < names.size() && !names[seat].empty();
      show_player(view, seat, has_name ? names[seat] : match.rules().seats.roles.at(seat));
    }
    match.show(view);
  }
};

}  // namespace

BoardJson board_json(const Match& match, Viewer seat, std::span<const std::string> names) {
  if (!seat) seat = first_of(match.to_act());
  const bool is_known = seat && knows_pieces_of(match.game(), *seat);
  BoardJson board{
      match.rules().name, match.setup().seats, match.setup().options, seat,
      event_list(snapshot_of(NamedPlayers{match, names}, is_known ? seat : kSpectator, 0))};
  // These would tell what is drawn next.
  for (const OptionSpec& spec : match.rules().options.specs) {
    if (spec.needs_seed) board.options.erase(std::string(spec.name));
  }
  if (is_known) board.actions = match.game().legal_actions(*seat);
  return board;
}

}  // namespace parlor
