#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <string_view>

#include "base/refusal.h"

namespace parlor::arena {

using Deadline = std::chrono::steady_clock::time_point;

/// A child process that runs a shell command and exchanges lines. It inherits standard error. No
/// call blocks past its deadline, whatever the child does.
class Process {
 public:
  /// Throws if the process cannot be started.
  explicit Process(const std::string& command);
  /// Gives the child a moment to exit, and then kills its process group.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void send(std::string_view line);
  /// Closes the child's input once everything has been written.
  void end_input();
  /// Returns the next line that is not blank. A refusal's message completes the sentence "the
  /// program ...".
  Result<std::string> receive(Deadline deadline);

 private:
  void write_some();
  /// Waits for output, and writes pending input meanwhile. Returns false at the end of the output
  /// and at the deadline.
  bool read_some(Deadline deadline);
  [[nodiscard]] std::string how_it_ended() const;

  pid_t id_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unsent_;
  std::string unread_;
  bool ends_input_ = false;
  bool output_ended_ = false;
};

}  // namespace parlor::arena
