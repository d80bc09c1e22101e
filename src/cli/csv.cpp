#include "cli/csv.h"

#include <algorithm>
#include <optional>

#include "base/text.h"

namespace parlor::cli {
namespace {

/// Takes a cell in quotes off the front, if there is one.
std::optional<std::string> take_quoted_cell(std::string_view& text, std::string_view ends) {
  std::string_view rest = text;
  while (consume_prefix(rest, " ")) {
  }
  if (!consume_prefix(rest, "\"")) return std::nullopt;
  std::string cell;
  while (true) {
    const std::size_t quote = rest.find('"');
    if (quote == std::string_view::npos) return std::nullopt;
    cell += rest.substr(0, quote);
    rest.remove_prefix(quote + 1);
    if (!consume_prefix(rest, "\"")) break;
    cell += '"';
  }
  const std::size_t end = std::min(rest.find_first_of(ends), rest.size());
  if (!trimmed(rest.substr(0, end)).empty()) return std::nullopt;
  text = rest.substr(end);
  return cell;
}

std::string take_cell(std::string_view& text, std::string_view ends) {
  if (auto quoted = take_quoted_cell(text, ends)) return *std::move(quoted);
  std::string cell(text.substr(0, text.find_first_of(ends)));
  text.remove_prefix(cell.size());
  return cell;
}

}  // namespace

std::vector<CsvRow> read_csv(std::string_view text, std::string_view separators) {
  const std::string ends = std::string(separators) + '\n';
  std::vector<CsvRow> rows;
  for (int line = 1; !text.empty(); ++line) {
    CsvRow row{.line = line};
    for (bool more = true; more;) {
      const std::string cell = take_cell(text, ends);
      line += static_cast<int>(std::ranges::count(cell, '\n'));
      row.cells.emplace_back(trimmed(cell));
      more = !text.empty() && text.front() != '\n';
      if (!text.empty()) text.remove_prefix(1);
    }
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

std::string csv_cell(std::string_view text) {
  // Spreadsheets in Japanese take the full-width signs for these too.
  const bool is_formula = trimmed(normalize_typed(text)).find_first_of("=+-@") == 0;
  std::string plain = is_formula ? "'" : "";
  plain += text;
  if (plain.find_first_of(",;\t\"\n") == std::string::npos) return plain;
  std::string cell = "\"";
  for (const char c : plain) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace parlor::cli
