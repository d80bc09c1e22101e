#pragma once

#include <string_view>

#include "base/refusal.h"

/// The server's log, which goes to standard error through spdlog.
namespace parlor::net {

/// Must be called before any thread is started. Each entry is one line, whatever its message holds.
Result<> start_log(std::string_view format, std::string_view level);

struct AnsweredRequest {
  std::string_view client;
  std::string_view method;
  /// The route's pattern, never the path.
  std::string_view route;
  int status;
  double seconds;
};

/// Logs at the level `debug`.
void log_request(const AnsweredRequest& request);

}  // namespace parlor::net
