#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"

namespace parlor::cli {

struct Pupil {
  int line = 0;
  Result<std::string> name;
  /// Empty unless the list gives one.
  std::string password;
};

struct ClassList {
  /// How many lines with text stand above the header.
  std::size_t title_lines = 0;
  std::vector<Pupil> pupils;
};

/// Reads a name a line, or a table under a header. `columns` are the headings whose cells, joined,
/// make a name; without any, the usual English ones are looked for. A list without those is refused
/// if a line near its top looks like a heading all the same.
Result<ClassList> read_class_list(std::string_view text, const std::vector<std::string>& columns);

/// Reads a list in which every line is a name.
Result<ClassList> read_name_list(std::string_view text);

}  // namespace parlor::cli
