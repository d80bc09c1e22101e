#pragma once

#include "games/mahjong/logs/transcript.h"

/// Compares what a log says of an end with what play gives.
namespace parlor::mahjong::logs {

/// `scores` are those before this win is paid.
Checked<> compare_stated_win(const StatedWin& stated, const Winner& winner, const Round& round,
                             const Points& scores, const YakuNames& names);
Checked<> compare_stated_draw(const StatedDraw& stated, const Result& result, const Round& round);
Checked<> compare_stated_end(const StatedEnd& stated, const Result& last, const Ruleset& rules);

Checked<> same_points(std::string_view what, const std::optional<Points>& stated,
                      const Points& computed);
/// In any order.
Checked<> same_faces(std::string_view what, Faces stated, Faces computed);

}  // namespace parlor::mahjong::logs
