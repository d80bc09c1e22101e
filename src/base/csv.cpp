#include "base/csv.h"

#include <algorithm>
#include <optional>

#include "base/text.h"

namespace parlor {
namespace {

/// Reads the next cell if it is wholly in quotes.
std::optional<std::string> consume_quoted_cell(std::string_view& text, std::string_view ends) {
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

std::string consume_cell(std::string_view& text, std::string_view ends) {
  if (auto quoted = consume_quoted_cell(text, ends)) return *std::move(quoted);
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
      const std::string cell = consume_cell(text, ends);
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
  // Japanese spreadsheets also take the full-width forms of these signs for a formula.
  const bool is_formula = trimmed(normalize_typed(text)).find_first_of("=+-@") == 0;
  std::string safe = is_formula ? "'" : "";
  safe += text;
  if (safe.find_first_of(",;\t\"\n") == std::string::npos) return safe;
  std::string cell = "\"";
  for (const char c : safe) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace parlor
