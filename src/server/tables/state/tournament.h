#pragma once

#include "server/tables/state/applying.h"

/// What a tournament may do to its table.
namespace parlor {

/// For what the players of an ordinary table may decide themselves.
inline Refused left_to_organiser() {
  return refuse(Code::kForbidden, tr("at a tournament's table, that is left to the organiser"),
                "tournament");
}

Result<bool> handle(Applying& applying, const entry::Tournament& kind);
Result<bool> handle(Applying& applying, const entry::NoShow& kind);
Result<bool> handle(Applying& applying, const entry::TimeUp& kind);

}  // namespace parlor
