#include "db/sqlite/owner_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace parlor::sqlite {
namespace {

Refused system_refusal(const std::string& what) {
  return refuse(Code::kUnavailable, plain("{}: {}", what, std::generic_category().message(errno)));
}

}  // namespace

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
