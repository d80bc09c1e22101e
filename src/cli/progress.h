#pragma once

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <string_view>
#include <utility>

namespace parlor::cli {

/// A counter on standard error that overwrites itself. It appears only on a terminal, and only once
/// the work has taken a while.
class ProgressLine {
 public:
  /// `total` is 0 if it is not known.
  ProgressLine(std::string_view unit, std::size_t total) : unit_(unit), total_(total) {}

  void advance(std::size_t by = 1) {
    done_ += by;
    if (Clock::now() - shown_at_ < std::chrono::milliseconds(250)) return;
    shown_at_ = Clock::now();
    is_long_ = true;
    show();
  }

  /// Prints the counter again after other output.
  void show() {
    if (!on_terminal_ || !is_long_) return;
    showing_ = true;
    fmt::print(stderr, "\r{}{} {}", done_, total_ == 0 ? "" : fmt::format(" of {}", total_), unit_);
  }

  /// Call before any other output, and at the end.
  void clear() {
    if (std::exchange(showing_, false)) fmt::print(stderr, "\r\x1b[K");
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::string_view unit_;
  std::size_t total_;
  std::size_t done_ = 0;
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  bool is_long_ = false;
  bool showing_ = false;
  Clock::time_point shown_at_ = Clock::now();
};

}  // namespace parlor::cli
