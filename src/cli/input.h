#pragma once

#include <string>

#include "cli/command.h"
#include "records/file.h"

/// Reads the files that a command is given. The `path` `-` means standard input, and `encoding` is
/// the value of `--encoding`.
namespace parlor::cli {

inline constexpr std::string_view kEncodingFlag = "--encoding";

Parameter encoding_parameter(std::string& encoding);

/// Reads a file that `--encoding` does not apply to.
Result<std::string> read_utf8(const std::string& path);

Result<std::string> read_text(const std::string& path, std::string_view encoding);

/// Calls `found` for each game in a file, as `read_records_with_format` does.
Result<> read_games(const std::string& path, std::string_view encoding, const RecordHandler& found);

/// Whether the file is the database or one of SQLite's files beside it. Opening and closing one of
/// them would drop this process's locks on the database.
bool belongs_to_database(const std::string& path, const std::string& database);

}  // namespace parlor::cli
