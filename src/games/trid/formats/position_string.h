#pragma once

#include <string>
#include <string_view>

#include "base/refusal.h"
#include "games/trid/rules/position.h"

namespace parlor::trid {

inline constexpr std::string_view kStartPosition =
    "4/4/DDDD/NBBN,4/4/4/4,nbbn/dddd/4/4,QL1w:DD/RQ,QL6b:rq/dd,KL1w:DD/KR,KL6b:kr/dd w KQkq - 0 1";

/// Reads the position string of docs/trid.md, or the word `start`. A position that is well formed
/// but cannot arise in a game is refused with the reason `kIllegalPosition`.
Result<Position> read_position(std::string_view text, Variant variant = {});

std::string write_position(const Position& position);

}  // namespace parlor::trid
