#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/match.h"

namespace parlor {

/// A step in the line of play that stands at a table.
struct Answer : Played {
  /// 0 for a command, and for a move that was copied from another game.
  std::int64_t prompt = 0;
  /// Where the player spelt it otherwise, so that it is known when it comes again.
  std::string as_sent = {};
};

using Line = std::vector<Answer>;

/// The seat's latest answer to a prompt, or with `prompt` its answer to that one; else the end.
inline Line::const_iterator find_answer(const Line& line, Seat seat,
                                        std::optional<std::int64_t> prompt = std::nullopt) {
  const auto found = std::ranges::find_if(line.rbegin(), line.rend(), [&](const Answer& answer) {
    return answer.seat == seat && answer.prompt != 0 && (!prompt || answer.prompt == prompt);
  });
  return found == line.rend() ? line.end() : std::prev(found.base());
}

}  // namespace parlor
