#include "db/sqlite/file_guard.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>
#include <span>
#include <system_error>

#include "base/crypto.h"
#include "db/partial_file.h"
#include "db/sqlite/locks.h"

namespace parlor::sqlite {
namespace {

constexpr std::size_t kRandomSuffixLength = 6;
/// Enough for this program's own readers, which finish quickly.
constexpr int kTruncateTimeoutMillis = 250;

// The headers of a database file and of its write-ahead log are read past SQLite's caches. Their
// layout is that of <https://www.sqlite.org/fileformat.html>.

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

/// Reads the file that the connection has open, whatever its name is by now. It takes no lock.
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

/// Syncs the file to disk, and returns whether that succeeded.
bool sync_file(const Connection& connection) {
  sqlite3_file* const file = open_file_of(connection);
  return file->pMethods->xSync(file, SQLITE_SYNC_NORMAL) == SQLITE_OK;
}

/// The version including the changes in the log.
FileVersion version_with_log(Connection& connection) {
  // Until it is reset, the first statement keeps the second on the same snapshot.
  sql::Rows cookie = connection.query("PRAGMA schema_version");
  cookie.next();
  return {cookie.integer(0), connection.find("PRAGMA page_count").value_or(0)};
}

/// The salt changes whenever the log restarts, which happens once all of it is in the file on disk.
/// It is 0 for a log that is empty or missing.
std::uint64_t salt_of_log(const std::string& log_path) {
  constexpr off_t kSaltAt = 16;
  const int file = open(log_path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  std::array<unsigned char, 8> bytes{};
  const auto length = pread(file, bytes.data(), bytes.size(), kSaltAt);
  close(file);
  return length > 0 ? big_endian(bytes) : 0;
}

/// The version of the database file that a log builds on. It is recorded in the lock file.
struct LogBase {
  std::uint64_t salt = 0;
  FileVersion version;
};

LogBase read_log_base(const std::string& database) {
  LogBase base;
  std::ifstream(lock_file_of(database)) >> base.salt >> base.version.schema_cookie >>
      base.version.pages;
  return base;
}

/// It is not synced, since a record for another log is ignored.
void write_log_base(const std::string& database, const LogBase& base) {
  std::ofstream(lock_file_of(database))
      << fmt::format("{} {} {}\n", base.salt, base.version.schema_cookie, base.version.pages);
}

std::string real_path_of(const Connection& connection) {
  return sqlite3_db_filename(connection.handle(), "main");
}

void set_aside_log(const std::string& database) {
  const std::string aside = database + ".orphaned-wal-" + random_token(kRandomSuffixLength);
  std::filesystem::rename(database + "-wal", aside);
  spdlog::warn("{}-wal was written for another file than the present one, and is set aside as {}",
               database, aside);
}

}  // namespace

void set_aside_foreign_log(const std::string& path) {
  const Connection connection(path);
  const std::string real_path = real_path_of(connection);
  // The log is read first, since a running server writes the file's header before it starts a log.
  const std::uint64_t salt = salt_of_log(real_path + "-wal");
  if (salt == 0) return;
  const LogBase base = read_log_base(real_path);
  const FileHeader header = header_of(connection);
  if (header.uses_log && (base.salt != salt || base.version <= header.version)) return;
  try {
    set_aside_log(real_path);
    std::filesystem::remove(real_path + "-shm");
  } catch (const std::filesystem::filesystem_error& error) {
    throw sql::Error(fmt::format("{}-wal was written for another file, and cannot be set aside: {}",
                                 real_path, error.code().message()));
  }
}

void raise_file_version(Connection& connection) {
  constexpr std::int64_t kCookies = std::int64_t{1} << 31;
  std::random_device source;
  const auto step = std::uniform_int_distribution<std::int64_t>(1, 256)(source);
  connection.begin(sql::Transaction::kAlone);
  connection.run_script(
      fmt::format("PRAGMA schema_version = {}",
                  (version_with_log(connection).schema_cookie + step) % kCookies));
  connection.commit();
}

FileGuard::FileGuard(std::string path)
    : path_(std::move(path)), connection_(path_), real_path_(real_path_of(connection_)) {
  connection_.checkpoint_on_close(false);
  // The read opens the log and its index, which then stay open as long as the connection.
  connection_.run_script("PRAGMA synchronous = FULL; PRAGMA schema_version");
  header_ = header_of(connection_);
  salt_ = salt_of_log(log_path_);
  inode_ = inode_at(path_);
  if (header_.uses_log) {
    log_inode_ = inode_at(log_path_);
    index_inode_ = inode_at(index_path_);
  }
  // Closing any other kind of descriptor would drop SQLite's locks on the file.
  file_ = open(path_.c_str(), O_PATH | O_CLOEXEC);
}

FileGuard::~FileGuard() {
  try {
    const bool was_in_place = failure_.empty();
    if (was_in_place) check_locked();
    connection_.checkpoint_on_close(was_in_place);
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
  }
  close(file_);
}

void FileGuard::check() {
  const std::scoped_lock lock(mutex_);
  check_locked();
  if (truncate_at_ && *truncate_at_ <= std::chrono::steady_clock::now()) try_to_truncate(0);
}

void FileGuard::check_commit() {
  const std::scoped_lock lock(mutex_);
  check_locked();
  const std::uint64_t salt = salt_of_log(log_path_);
  // After a power cut the file must not be older than the recorded version, or its log would seem
  // foreign.
  if (std::exchange(salt_, salt) != salt && sync_file(connection_))
    write_log_base(real_path_, {salt, header_.version});
}

void FileGuard::truncate_log() {
  const std::scoped_lock lock(mutex_);
  check_locked();
  try_to_truncate(kTruncateTimeoutMillis);
}

std::optional<FileGuard::Inode> FileGuard::inode_at(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) == 0) return Inode{status.st_dev, status.st_ino};
  if (errno == ENOENT || errno == ENOTDIR) return std::nullopt;
  throw sql::Error("cannot look at " + path + ": " + std::generic_category().message(errno));
}

void FileGuard::check_locked() {
  if (failure_.empty()) {
    const std::string displaced = find_displaced();
    const bool overwritten = is_overwritten();
    if (displaced.empty() && !overwritten) return;
    failure_ = (displaced.empty() ? path_ + " has been overwritten" : displaced) +
               " while it was in use; nothing more is stored until Parlor is started again";
    try {
      salvage(overwritten);
    } catch (const std::exception& error) {
      spdlog::error("the last changes to {} could not be saved: {}", path_, error.what());
    }
  }
  throw sql::Error(failure_);
}

std::string FileGuard::find_displaced() const {
  for (const auto& [path, known] : {std::tie(path_, inode_), std::tie(log_path_, log_inode_),
                                    std::tie(index_path_, index_inode_)}) {
    if (!known) continue;
    if (const auto present = inode_at(path); present != known)
      return path + (present ? " has been replaced" : " has been removed or moved");
  }
  return {};
}

bool FileGuard::is_overwritten() {
  if (!header_.uses_log) return false;
  const FileHeader present = header_of(connection_);
  if (present == header_) return false;
  // A checkpoint, by any program, raises the file's version at most to that of the log.
  if (!present.uses_log || present.version < header_.version) return true;
  try {
    if (version_with_log(connection_) < present.version) return true;
  } catch (const sql::Error&) {
    if (sqlite3_errcode(connection_.handle()) == SQLITE_CORRUPT) return true;
    throw;
  }
  header_ = present;
  return false;
}

void FileGuard::salvage(bool overwritten) {
  struct stat status{};
  const bool has_name = fstat(file_, &status) == 0 && status.st_nlink > 0;
  // The checkpoint uses the open descriptors, so it reaches a moved file and a deleted log.
  bool is_saved = !overwritten && has_name &&
                  sqlite3_wal_checkpoint_v2(connection_.handle(), nullptr, SQLITE_CHECKPOINT_FULL,
                                            nullptr, nullptr) == SQLITE_OK;
  if (!overwritten && !is_saved) {
    try {
      const std::string name = real_path_ + ".rescued-" + random_token(kRandomSuffixLength);
      const PartialFile copy(name);
      connection_.copy_into(copy.path());
      copy.publish();
      is_saved = true;
      spdlog::warn("the database as it last was is saved as {}", name);
    } catch (const sql::Error& error) {
      spdlog::error("the database as it last was could not be saved: {}", error.what());
    }
  }
  if (!overwritten && inode_at(real_path_) == inode_) return;
  // SQLite would apply the log to whatever file gets this name next.
  if (log_inode_ && inode_at(log_path_) == log_inode_) {
    if (is_saved) {
      std::filesystem::remove(log_path_);
    } else {
      set_aside_log(real_path_);
    }
  }
  if (index_inode_ && inode_at(index_path_) == index_inode_) std::filesystem::remove(index_path_);
}

void FileGuard::try_to_truncate(int timeout_millis) {
  sqlite3* const database = connection_.handle();
  sqlite3_busy_timeout(database, timeout_millis);
  const int code =
      sqlite3_wal_checkpoint_v2(database, nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  sqlite3_busy_timeout(database, sql::kBusyMillis);
  truncate_at_.reset();
  if (code != SQLITE_OK) truncate_at_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
}

}  // namespace parlor::sqlite
