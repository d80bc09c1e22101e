#pragma once

#include "server/tables/state/table_state.h"
#include "server/tables/update.h"

namespace parlor {

/// For a `ViewDiffer`: the game's view, and what the table adds to it.
struct TableView {
  const TableState& table;
  void show(View& view) const;
};

/// Without events, seating or commands.
[[nodiscard]] Update update_for(const TableState& table, Viewer viewer);
/// `events` is the `snapshot_of` the table for the player's seat.
[[nodiscard]] State state_for(const TableState& table, std::optional<PlayerId> player,
                              EventLines events);
/// Nothing in a game without secrets, or with a known deal.
[[nodiscard]] std::optional<DealSources> deal_sources(const TableState& table);

/// What the database holds beside the journal. Once the game is over, this takes longer the longer
/// the game was.
[[nodiscard]] Snapshot all_rows(const TableState& table);
/// Without what is stored only once, at the end.
[[nodiscard]] Snapshot current_rows(const TableState& table);

}  // namespace parlor
