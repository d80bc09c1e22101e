#pragma once

#include "games/mahjong/formats/transcript.h"

/// Compares what a log says of an end with what play gives.
namespace parlor::mahjong::formats {

/// `scores` are those before this win is paid.
Result<> compare_stated_win(const StatedWin& stated, const Winner& winner, const Round& round,
                            const Points& scores, const YakuNames& names);
Result<> compare_stated_draw(const StatedDraw& stated, const HandResult& result,
                             const Round& round);
Result<> compare_stated_end(const StatedEnd& stated, const HandResult& last, const Ruleset& rules);

Result<> same_points(std::string_view what, const std::optional<Points>& stated,
                     const Points& computed);
/// In any order.
Result<> same_faces(std::string_view what, Faces stated, Faces computed);

}  // namespace parlor::mahjong::formats
