#pragma once

#include <optional>

#include "server/tables/state/applying.h"
#include "server/tables/state/checkpoints.h"

namespace parlor {

struct Takebacks {
  /// The seat whose move is to be taken back, and those who have agreed so far.
  Viewer offer;
  SeatSet consents;
  struct Granted {
    SeatSet by;
    /// How the takeback changed the view's history.
    std::size_t history_kept;
    Facts history_withdrawn;
  };
  /// It is kept until the next move.
  std::optional<Granted> latest;
  Checkpoints checkpoints;
};

/// The step to which a takeback for this seat returns, or `steps.end()`. On a shared device it is
/// that of whoever moved there last.
[[nodiscard]] PlayedSteps::const_iterator step_to_take_back(const TableState& table, Seat seat);
/// The people whose consent the standing offer still needs. Bots always consent.
[[nodiscard]] SeatSet yet_to_grant_takeback(const TableState& table);
/// Called after each action. One that begins a new move ends the standing offer.
void move_on_from_takeback(Applying& applying, std::string_view action);

Result<bool> handle(Applying& applying, const entry::OfferTakeback& kind);
Result<bool> handle(Applying& applying, const entry::DeclineTakeback& kind);
/// This replays moves, and so takes longer in a longer game. It has no steps.
Result<bool> handle(Applying& applying, const entry::AcceptTakeback& kind);

}  // namespace parlor
