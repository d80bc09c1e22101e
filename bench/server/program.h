#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace parlor::load {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

std::string read_file(const std::filesystem::path& path);
double seconds_on(clockid_t clock);

/// From now on SIGINT and SIGTERM make `throw_if_interrupted` throw, so that nothing is left
/// behind.
void catch_interrupts();
void throw_if_interrupted();

/// A temporary folder.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] bool is_in_memory() const;

 private:
  std::filesystem::path path_;
};

/// A child process, which ends with this object. Its standard output goes to a file.
class Program {
 public:
  Program(std::vector<std::string> command, std::filesystem::path output);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  [[nodiscard]] pid_t pid() const { return pid_; }
  [[nodiscard]] std::string output() const { return read_file(output_); }
  [[nodiscard]] double resident_mib() const;
  /// Over all its threads.
  [[nodiscard]] double cpu_seconds() const;
  bool has_ended();
  /// Waits until `parlor serve` has said where it is.
  std::uint16_t await_port();

 private:
  std::filesystem::path output_;
  pid_t pid_ = 0;
  bool ended_ = false;
};

}  // namespace parlor::load
