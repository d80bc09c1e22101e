#include "program.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/magic.h>
#include <spawn.h>
#include <sys/vfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

#include "link.h"

namespace parlor::load {
namespace {

constexpr std::chrono::milliseconds kGlance(5);
std::atomic<bool> interrupted = false;

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error(fmt::format("cannot read {}", path.string()));
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

double seconds_on(clockid_t clock) {
  timespec time{};
  if (clock_gettime(clock, &time) != 0) throw std::runtime_error("cannot read a process's clock");
  return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) / 1e9);
}

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM})
    static_cast<void>(std::signal(signal, [](int) { interrupted = true; }));
}

void throw_if_interrupted() {
  if (interrupted) throw std::runtime_error("interrupted");
}

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "parlor-load-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), name);
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

bool Scratch::is_in_memory() const {
  struct statfs system{};
  return statfs(path_.c_str(), &system) == 0 && system.f_type == TMPFS_MAGIC;
}

Program::Program(std::vector<std::string> command, std::filesystem::path output)
    : output_(std::move(output)) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output_.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  const int error = posix_spawnp(&pid_, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
}

Program::~Program() {
  if (has_ended()) return;
  kill(pid_, SIGTERM);
  const auto end = Clock::now() + std::chrono::seconds(10);
  while (!has_ended()) {
    if (Clock::now() > end) kill(pid_, SIGKILL);
    std::this_thread::sleep_for(kGlance);
  }
}

double Program::resident_mib() const {
  const auto pages = number_after(read_file(fmt::format("/proc/{}/statm", pid_)), " ");
  return static_cast<double>(pages * sysconf(_SC_PAGESIZE)) / (1 << 20);
}

double Program::cpu_seconds() const {
  clockid_t clock{};
  if (clock_getcpuclockid(pid_, &clock) != 0) throw std::runtime_error("the server has gone");
  return seconds_on(clock);
}

bool Program::has_ended() {
  ended_ = ended_ || waitpid(pid_, nullptr, WNOHANG) != 0;
  return ended_;
}

std::uint16_t Program::await_port() {
  const auto end = Clock::now() + std::chrono::seconds(60);
  while (!has_ended() && Clock::now() < end) {
    const auto port = number_after(output(), "Parlor is at http://127.0.0.1:");
    if (port != 0) return static_cast<std::uint16_t>(port);
    throw_if_interrupted();
    std::this_thread::sleep_for(kGlance);
  }
  throw std::runtime_error("the server did not start");
}

}  // namespace parlor::load
