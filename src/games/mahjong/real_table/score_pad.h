#pragma once

#include "engine/rules.h"

namespace parlor::mahjong {

/// Replays the hands of a score pad, whose form docs/api.md gives, by the rules of a table.
Result<ScorePadState> keep_score(const Setup& setup, std::span<const std::string> hands);
std::string score_pad_schema(json::Schemas& schemas, json::Schemas::Use use);

}  // namespace parlor::mahjong
