#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

struct CsvRow {
  /// The line on which the row begins, from 1.
  int line = 0;
  /// The cells are trimmed, and empty ones at the end are dropped.
  std::vector<std::string> cells;
};

/// Reads RFC 4180, with any of `separators` between cells, and drops empty rows. A quote that does
/// not enclose a whole cell is an ordinary character. libcsv is not used, because there a name such
/// as `"Ace" Jones` swallows the rows after it.
std::vector<CsvRow> read_csv(std::string_view text, std::string_view separators);

/// Quotes a cell for writing between commas. An apostrophe goes before text that a spreadsheet
/// would take for a formula.
std::string csv_cell(std::string_view text);

}  // namespace parlor
