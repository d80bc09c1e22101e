#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "db/sqlite/connection.h"

/// Reads the headers of a database file and of its write-ahead log, bypassing SQLite's caches. The
/// layout is that of <https://www.sqlite.org/fileformat.html>.
namespace parlor::sqlite {

/// It never decreases while only SQLite writes to a database: only `VACUUM` frees pages, and that
/// raises the schema cookie. So it distinguishes a file from an earlier copy of it.
struct FileVersion {
  std::int64_t schema_cookie = 0;
  std::int64_t pages = 0;
  auto operator<=>(const FileVersion&) const = default;
};

struct FileHeader {
  /// False for what `parlor backup` writes, and for a file that is not a database.
  bool uses_log = false;
  FileVersion version;
  bool operator==(const FileHeader&) const = default;
};

/// Reads the file that the connection has open, whatever its name is by now. It takes no lock.
FileHeader header_of(const Connection& connection);

/// Syncs the file to disk, and returns whether that succeeded.
bool sync_file(const Connection& connection);

/// The version including the changes in the log.
FileVersion version_with_log(Connection& connection);

/// The salt changes whenever the log restarts, which happens once all of it is in the file on disk.
/// It is 0 for a log that is empty or missing.
std::uint64_t salt_of_log(const std::string& log_path);

}  // namespace parlor::sqlite
