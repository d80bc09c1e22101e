#include "arena/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include "arena/interrupt.h"
#include "base/text.h"

namespace parlor::arena {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kLongestLine = std::size_t{1024} * 1024;
/// A signal wakes only one thread, so the others check for it at this interval.
constexpr std::chrono::milliseconds kLongestPoll = 100ms;

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe");
  return ends;
}

}  // namespace

Process::Process(const std::string& command) {
  // Writing to a program that has exited must not kill this process.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  const auto to_child = make_pipe();
  const auto from_child = make_pipe();
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, to_child[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, from_child[1], STDOUT_FILENO);
  sigset_t default_signals;
  sigemptyset(&default_signals);
  sigaddset(&default_signals, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &default_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::array<std::string, 3> words = {"sh", "-c", command};
  const std::array<char*, 4> arguments = {words[0].data(), words[1].data(), words[2].data(),
                                          nullptr};
  const int error = posix_spawn(&id_, "/bin/sh", &files, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  close(to_child[0]);
  close(from_child[1]);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a program");
  input_ = to_child[1];
  output_ = from_child[0];
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  end_input();
  for (const Deadline deadline = Clock::now() + 500ms; read_some(deadline);) unread_.clear();
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
  if (input_ >= 0) close(input_);
  close(output_);
}

void Process::send(std::string_view line) {
  unsent_.append(line).append("\n");
  write_some();
}

void Process::end_input() {
  ends_input_ = true;
  write_some();
}

void Process::write_some() {
  const ssize_t written = input_ < 0 ? 0 : write(input_, unsent_.data(), unsent_.size());
  if (written > 0) unsent_.erase(0, written);
  const bool broken = written < 0 && errno != EAGAIN && errno != EINTR;
  if (input_ >= 0 && (broken || (ends_input_ && unsent_.empty()))) close(std::exchange(input_, -1));
  if (input_ < 0) unsent_.clear();
}

bool Process::read_some(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  if (output_ended_ || left <= 0ms || interrupted()) return false;
  std::array<pollfd, 2> watched = {
      {{output_, POLLIN, 0}, {unsent_.empty() ? -1 : input_, POLLOUT, 0}}};
  poll(watched.data(), watched.size(), static_cast<int>(std::min(left, kLongestPoll).count()));
  if (watched[1].revents != 0) write_some();
  if (watched[0].revents == 0) return true;
  std::array<char, 16384> block{};
  const ssize_t length = read(output_, block.data(), block.size());
  output_ended_ = length <= 0;
  // A last line needs no line end.
  unread_ += output_ended_ ? "\n" : std::string_view(block.data(), length);
  return true;
}

Result<std::string> Process::receive(Deadline deadline) {
  while (true) {
    if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
      std::string line(trimmed(std::string_view(unread_).substr(0, end)));
      unread_.erase(0, end + 1);
      if (!line.empty()) return line;
    } else if (unread_.size() > kLongestLine) {
      return refuse(Code::kTooLarge, plain("wrote a line of more than 1 MiB"));
    } else if (!read_some(deadline)) {
      throw_if_interrupted();
      return refuse(
          Code::kUnavailable,
          output_ended_
              ? plain("{}", how_it_ended())
              : plain("did not answer in time (does it flush its output after each line?)"));
    }
  }
}

std::string Process::how_it_ended() const {
  // The child is not reaped yet, so that its pid cannot be reused before its group is killed.
  siginfo_t end{};
  for (int tries = 0;
       tries < 100 && waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid == 0;
       ++tries)
    std::this_thread::sleep_for(2ms);
  if (end.si_pid == 0) return "closed its output";
  return fmt::format(
      fmt::runtime(end.si_code == CLD_EXITED ? "exited with status {}" : "was ended by signal {}"),
      end.si_status);
}

}  // namespace parlor::arena
