#pragma once

#include <string_view>

#include "base/refusal.h"

/// The server's log, on standard error. Whatever spdlog is given afterwards goes there too.
namespace parlor::net {

/// An entry is one line, whatever its message holds. To be called before any thread is started.
Result<> start_log(std::string_view format, std::string_view level);

struct AnsweredRequest {
  std::string_view client;
  std::string_view method;
  /// A pattern, never a path.
  std::string_view route;
  int status;
  double seconds;
};

/// At the level `debug`.
void log_request(const AnsweredRequest& request);
void log_error(std::string_view message);

}  // namespace parlor::net
