#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <string_view>

#include "base/refusal.h"

namespace parlor::arena {

using Deadline = std::chrono::steady_clock::time_point;

/// A shell command, spoken to in lines. Its standard error is ours. Nothing that it does or fails
/// to do can block us past a deadline.
class Process {
 public:
  /// Throws if the system can start no process.
  explicit Process(const std::string& command);
  /// Gives it a moment to leave by itself, and then ends it with all that it has started.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void send(std::string_view line);
  /// After what has been sent.
  void end_input();
  /// The next line that is not blank. A refusal completes the sentence "the program ...".
  Result<std::string> receive(Deadline deadline);

 private:
  void write_some();
  /// Waits for output, and writes meanwhile. False at its end, and at the deadline.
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
