#include "db/partial_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "db/connection.h"

namespace parlor {
namespace {

constexpr std::string_view kPartialSuffix = ".partial-parlor-";
constexpr std::string_view kJournalSuffix = "-journal";

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
std::atomic<const PartialFile*> file_to_remove_at_signal = nullptr;

void remove_and_end(int number) {
  if (const PartialFile* const file = file_to_remove_at_signal) file->remove();
  static_cast<void>(std::signal(number, SIG_DFL));
  static_cast<void>(std::raise(number));
}

/// The writer of a partial file holds this lock to show that it is alive. The byte lies far past
/// the end of the file, and so past SQLite's own locks.
struct flock writer_lock() {
  struct flock range{};
  range.l_type = F_WRLCK;
  range.l_start = off_t{1} << 50;
  range.l_len = 1;
  return range;
}

/// A journal file counts as abandoned when its database file does.
bool is_abandoned(std::string path) {
  if (path.ends_with(kJournalSuffix)) path.resize(path.size() - kJournalSuffix.size());
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
  if (file < 0) return errno == ENOENT;
  struct flock range = writer_lock();
  const bool is_free = fcntl(file, F_OFD_GETLK, &range) == 0 && range.l_type == F_UNLCK;
  close(file);
  return is_free;
}

/// Removes the partial files of other targets too, since a daily backup has a new name each time.
void remove_abandoned_beside(const std::filesystem::path& target) {
  const std::string own_prefix = target.filename().string() + ".partial-";
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(target.parent_path(), ignored)) {
    const std::string name = entry.path().filename();
    const bool is_partial =
        name.starts_with(own_prefix) || name.find(kPartialSuffix) != std::string::npos;
    if (is_partial && is_abandoned(entry.path())) std::filesystem::remove(entry, ignored);
  }
}

}  // namespace

PartialFile::PartialFile(std::string target)
    : target_(std::move(target)), path_(target_ + std::string(kPartialSuffix) + "XXXXXX") {
  remove_abandoned_beside(target_);
  file_ = mkostemp(path_.data(), O_CLOEXEC);
  if (file_ < 0) fail();
  journal_path_ = path_ + std::string(kJournalSuffix);
  const struct flock range = writer_lock();
  fcntl(file_, F_OFD_SETLK, &range);
}

PartialFile::~PartialFile() {
  remove();
  const PartialFile* self = this;
  file_to_remove_at_signal.compare_exchange_strong(self, nullptr);
  close(file_);
}

void PartialFile::remove() const {
  unlink(path_.c_str());
  unlink(journal_path_.c_str());
}

void PartialFile::remove_at_signal() const {
  file_to_remove_at_signal = this;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that `nohup` ignores stays ignored.
    if (std::signal(number, remove_and_end) == SIG_IGN)
      static_cast<void>(std::signal(number, SIG_IGN));
  }
}

void PartialFile::publish() const {
  if (fsync(file_) != 0 || std::rename(path_.c_str(), target_.c_str()) != 0) fail();
  const int folder =
      open(std::filesystem::path(target_).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  fsync(folder);
  close(folder);
}

void PartialFile::fail() const {
  throw sql::Error("cannot write " + target_ + ": " + std::generic_category().message(errno));
}

}  // namespace parlor
