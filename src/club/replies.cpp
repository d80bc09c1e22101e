#include "club/replies.h"

#include <spdlog/spdlog.h>

namespace parlor {

Refusal for_players(std::string_view public_id, const Refusal& refusal) {
  if (refusal.code != Code::kMismatch) return refusal;
  spdlog::error("game {}: {}", public_id, refusal.message);
  return {Code::kUnavailable, "this game is damaged; the server's log says how"};
}

}  // namespace parlor
