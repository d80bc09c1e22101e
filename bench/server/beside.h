#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "crowd.h"

namespace parlor::load {

struct Venue {
  std::string parlor;
  std::string database;
  std::uint16_t port;
  std::span<const Kind> kinds;
  /// Has a file for each kind, in whose first record somebody is called otter.
  std::filesystem::path records;
  std::filesystem::path scratch;
};

/// Keeps the server at other work: bots, review, import or logins. Each of its threads asks for the
/// next piece as soon as it has seen the last one done, and otherwise sleeps.
class Beside {
 public:
  Beside(std::string_view work, Venue venue);
  Beside(const Beside&) = delete;
  Beside& operator=(const Beside&) = delete;
  ~Beside();

  /// Whether each sort of work has been seen to advance. Throws if any has failed.
  bool is_under_way();
  /// JSON members that say what was done from then until now. Throws if it came to a halt.
  std::string report_since(Clock::time_point began);

 private:
  struct Stopped : std::exception {};
  struct Advance {
    Clock::time_point at;
    std::size_t pieces;
  };

  void repeat(const std::string& sort, std::function<void()> job);
  void note(const std::string& sort, std::size_t pieces = 1);
  void nap(std::chrono::milliseconds length) const;
  std::string await(Link& link, std::optional<std::string_view> (Link::*next)()) const;
  [[nodiscard]] std::string call(std::string_view method, std::string_view path,
                                 std::string_view body = "") const;
  static std::string fresh_name();
  std::string fresh_records(std::size_t games);

  void watch_bots(const Kind& kind);
  void review();
  void import_by_request();
  void import_by_command();

  Venue venue_;
  std::string token_;
  std::vector<std::string> records_;
  std::atomic<std::size_t> copies_ = 0;
  std::atomic<bool> stopping_ = false;
  std::mutex mutex_;
  std::map<std::string, std::vector<Advance>> advances_;
  std::string failure_;
  std::vector<std::jthread> threads_;
};

}  // namespace parlor::load
