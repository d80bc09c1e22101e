#pragma once

#include <functional>
#include <string>

#include "cli/command.h"
#include "records/record.h"

/// In each of these, the `path` `-` is standard input, and `encoding` is that of `--encoding`.
namespace parlor::cli {

inline constexpr std::string_view kEncodingFlag = "--encoding";

Parameter encoding_parameter(std::string& encoding);

/// For a file that `--encoding` does not apply to.
Result<std::string> read_utf8(const std::string& path);

Result<std::string> read_text(const std::string& path, std::string_view encoding);

/// Calls `found` for each game in a file, as `read_by_format` does.
Result<> read_games(const std::string& path, std::string_view encoding,
                    const std::function<void(const Record&, const Format*)>& found);

/// Whether the file is the database or one of SQLite's beside it. To open and close one of them
/// would drop this program's locks on the database.
bool belongs_to_database(const std::string& path, const std::string& database);

}  // namespace parlor::cli
