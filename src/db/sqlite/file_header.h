#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "db/sqlite/connection.h"

/// What the headers of a database file and of its write-ahead log say, read past SQLite's caches.
/// The layout is that of <https://www.sqlite.org/fileformat.html>.
namespace parlor::sqlite {

/// It never falls while SQLite alone writes to a database: only `VACUUM` gives pages back, and that
/// raises the schema cookie. So it tells a file from an earlier copy of it.
struct FileVersion {
  std::int64_t schema_cookie = 0;
  std::int64_t pages = 0;
  auto operator<=>(const FileVersion&) const = default;
};

struct FileHeader {
  /// False for what `parlor backup` writes, and for a file that is no database.
  bool uses_log = false;
  FileVersion version;
  bool operator==(const FileHeader&) const = default;
};

/// Of the file that the connection has open, whatever its name is by now. It takes no lock.
FileHeader header_of(const Connection& connection);

/// Whether the file, with its header, is on disk now.
bool sync_file(const Connection& connection);

/// The version with all that the log adds to the file.
FileVersion version_with_log(Connection& connection);

/// It changes whenever the log starts again, which it does once the file has all of it on disk.
/// 0 for a log that is empty or missing.
std::uint64_t salt_of_log(const std::string& log_path);

}  // namespace parlor::sqlite
