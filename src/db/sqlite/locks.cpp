#include "db/sqlite/locks.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <system_error>
#include <thread>

#include "db/connection.h"

namespace parlor::sqlite {
namespace {

Refused system_refusal(const std::string& what) {
  return refuse(Code::kUnavailable, plain("{}: {}", what, std::generic_category().message(errno)));
}

/// Two bytes of the lock file are locked. A waiting writer holds the first, so that the last writer
/// cannot take the lock again ahead of it.
constexpr off_t kNextInLine = 0;
constexpr off_t kWriting = 1;

bool set_lock(int file, short type, off_t first, off_t length = 1) {
  struct flock range{};
  range.l_type = type;
  range.l_start = first;
  range.l_len = length;
  return fcntl(file, F_OFD_SETLK, &range) == 0;
}

}  // namespace

WriteLock::WriteLock(const std::string& database)
    : file_(open(lock_file_of(database).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
  if (file_ < 0) {
    throw sql::Error("cannot open " + lock_file_of(database) + ": " +
                     std::generic_category().message(errno));
  }
}

WriteLock::~WriteLock() { close(file_); }

void WriteLock::lock() const {
  // It polls, since a blocking call could not time out if the holder has been suspended.
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::milliseconds(sql::kBusyMillis);
  for (const off_t byte : {kNextInLine, kWriting}) {
    while (!set_lock(file_, F_WRLCK, byte)) {
      if (std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
      } else if (byte == kWriting) {
        unlock();
        throw sql::Error("database is locked");
      } else {
        // The writer that is next in line is stuck, so this one goes ahead.
        break;
      }
    }
  }
  set_lock(file_, F_UNLCK, kNextInLine);
}

void WriteLock::unlock() const { set_lock(file_, F_UNLCK, kNextInLine, 2); }

std::string lock_file_of(const std::string& path) {
  // Links are resolved, so that a link to the file finds the same lock.
  std::error_code ignored;
  return std::filesystem::weakly_canonical(path, ignored).string() + "-lock";
}

Result<OwnerLock> take_ownership(const std::string& path) {
  // Closing any descriptor of a file drops SQLite's locks on it, so an existing one is not opened.
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) {
    const int created = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (created < 0) return system_refusal("cannot create the database");
    close(created);
  }
  const std::string lock_path = lock_file_of(path);
  OwnerLock lock(std::fopen(lock_path.c_str(), "ae"), std::fclose);
  if (!lock) return system_refusal("cannot open " + lock_path);
  if (flock(fileno(lock.get()), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) return system_refusal("cannot lock " + lock_path);
  return refuse(Code::kUnavailable, plain("another Parlor server is using this database"));
}

}  // namespace parlor::sqlite
