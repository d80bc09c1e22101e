#pragma once

#include <optional>

#include "server/tables/state/applying.h"
#include "server/tables/state/checkpoints.h"

namespace parlor {

struct Takebacks {
  /// The seat that asks to take its move back.
  Viewer offer;
  struct Granted {
    Seat by;
    /// How the takeback changed the view's history.
    std::size_t history_kept;
    Facts history_withdrawn;
  };
  /// It is kept until the next move.
  std::optional<Granted> latest;
  Checkpoints checkpoints;
};

Result<bool> handle(Applying& applying, const entry::OfferTakeback& kind);
Result<bool> handle(Applying& applying, const entry::DeclineTakeback& kind);
/// This replays moves, and so takes longer in a longer game. It has no steps.
Result<bool> handle(Applying& applying, const entry::AcceptTakeback& kind);

}  // namespace parlor
