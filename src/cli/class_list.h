#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.h"

namespace parlor::cli {

struct Pupil {
  int line = 0;
  Checked<std::string> name;
  /// Empty unless the list gives one.
  std::string password;
};

struct ClassList {
  /// How many lines with text stand above the header.
  std::size_t title_lines = 0;
  std::vector<Pupil> pupils;
};

/// Reads a name a line, or a table under a header. `columns` are the headings whose cells, joined,
/// make a name; without any, the usual English ones are looked for.
Checked<ClassList> read_class_list(std::string_view bytes, const std::vector<std::string>& columns);

}  // namespace parlor::cli
