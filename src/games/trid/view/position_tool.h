#pragma once

#include <boost/describe/class.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "games/trid/rules/position.h"

/// The tool `trid_position` of docs/api.md, and the parts that `parlor trid` shares with it.
namespace parlor::trid {

const Tool& position_tool();

/// Reads a position string as a person typed it. `given` need not have every option.
Result<Position> read_typed_position(std::string_view text, const Options& given);

struct MoveListing {
  std::string status;
  bool check = false;
  /// The legal moves, sorted by their long form, and the short form of each.
  std::vector<std::string> moves;
  std::vector<std::string> short_;
};
BOOST_DESCRIBE_STRUCT(MoveListing, (), (status, check, moves, short_))

/// `occurrences` is as for `status_of`.
MoveListing list_moves(const Position& position, int occurrences = 1);

}  // namespace parlor::trid
