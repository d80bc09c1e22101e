#pragma once

#include "server/tables/state/table_state.h"
#include "server/tables/update.h"

namespace parlor {

/// Adds a seat's `Player` object, with a name unless that is empty.
void show_player(View& view, Seat seat, std::string_view name);

/// For a `ViewDiffer`: the game's view, and what the table adds to it.
struct TableView {
  const TableState& table;
  void show(View& view) const;
};

/// Returns an update without events, seating or commands.
[[nodiscard]] Update update_for(const TableState& table, Viewer viewer);
/// `events` is the `snapshot_of` the table for the player's seat.
[[nodiscard]] State state_for(const TableState& table, std::optional<PlayerId> player,
                              EventLines events);
/// Returns nothing in a game without secrets, or with a known deal.
[[nodiscard]] std::optional<DealSources> deal_sources(const TableState& table);

/// Returns the rows that the database holds beside the journal. Once the game is over, the cost
/// grows with its length.
[[nodiscard]] Snapshot all_rows(const TableState& table);
/// The same without the rows that are stored only once, at the end.
[[nodiscard]] Snapshot current_rows(const TableState& table);

}  // namespace parlor
