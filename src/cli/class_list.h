#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"

namespace parlor::cli {

struct Pupil {
  int line = 0;
  Result<std::string> name;
  /// It is empty unless the list gives one.
  std::string password;
};

struct ClassList {
  /// The number of lines with text above the header.
  std::size_t title_lines = 0;
  std::vector<Pupil> pupils;
};

/// Reads one name per line, or a table under a header. A name is made by joining the cells under
/// the headings `columns`, or else under common English headings. A list without those is refused
/// if a line near its top still looks like a heading.
Result<ClassList> read_class_list(std::string_view text, const std::vector<std::string>& columns);

/// Reads a list in which every line is a name.
Result<ClassList> read_name_list(std::string_view text);

}  // namespace parlor::cli
