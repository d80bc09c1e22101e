#include "db/sqlite/write_lock.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>

#include "db/connection.h"
#include "db/sqlite/owner_lock.h"

namespace parlor::sqlite {
namespace {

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

}  // namespace parlor::sqlite
