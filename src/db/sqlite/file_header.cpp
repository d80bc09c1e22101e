#include "db/sqlite/file_header.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <array>
#include <span>

namespace parlor::sqlite {
namespace {

std::uint64_t big_endian(std::span<const unsigned char> bytes) {
  std::uint64_t number = 0;
  for (const unsigned char byte : bytes) number = (number << 8) | byte;
  return number;
}

/// Uses SQLite's own descriptor, since closing a second one would drop its locks.
sqlite3_file* open_file_of(const Connection& connection) {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection.handle(), "main", SQLITE_FCNTL_FILE_POINTER,
                       static_cast<void*>(&file));
  return file;
}

}  // namespace

FileHeader header_of(const Connection& connection) {
  constexpr std::size_t kWriteVersionAt = 18;
  constexpr std::size_t kPagesAt = 28;
  constexpr std::size_t kSchemaCookieAt = 40;
  constexpr std::size_t kAutoVacuumAt = 52;
  sqlite3_file* const file = open_file_of(connection);
  std::array<unsigned char, 100> bytes{};
  const int code = file->pMethods->xRead(file, bytes.data(), bytes.size(), 0);
  if (code != SQLITE_OK && code != SQLITE_IOERR_SHORT_READ) throw sql::Error(sqlite3_errstr(code));
  const auto field = [&bytes](std::size_t at) {
    return static_cast<std::int64_t>(big_endian(std::span(bytes).subspan(at, 4)));
  };
  // With `auto_vacuum`, any commit may give pages back.
  return {bytes[kWriteVersionAt] == 2,
          {field(kSchemaCookieAt), field(kAutoVacuumAt) == 0 ? field(kPagesAt) : 0}};
}

bool sync_file(const Connection& connection) {
  sqlite3_file* const file = open_file_of(connection);
  return file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) == SQLITE_OK;
}

FileVersion version_with_log(Connection& connection) {
  // Until it is reset, the first statement keeps the second on the same snapshot.
  sql::Rows cookie = connection.query("PRAGMA schema_version");
  cookie.next();
  return {cookie.integer(0), connection.find("PRAGMA page_count").value_or(0)};
}

std::uint64_t salt_of_log(const std::string& log_path) {
  constexpr off_t kSaltAt = 16;
  const int file = open(log_path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  std::array<unsigned char, 8> bytes{};
  const auto length = pread(file, bytes.data(), bytes.size(), kSaltAt);
  close(file);
  return length > 0 ? big_endian(bytes) : 0;
}

}  // namespace parlor::sqlite
