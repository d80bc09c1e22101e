#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "core/loop.h"
#include "net/http.h"

namespace parlor::net {

/// The loop, and the sockets on it.
class Server : public Loop {
 public:
  static std::unique_ptr<Server> create();

  /// Each gives the port, which the system chooses if `port` is 0. `flag` is for the message if it
  /// is taken.
  virtual Checked<std::uint16_t> listen_for_http(const std::string& host, std::uint16_t port) = 0;
  virtual Checked<std::uint16_t> listen_for_lines(const std::string& host, std::uint16_t port,
                                                  std::string_view flag, Greeter greeter) = 0;

  /// Serves on this thread until SIGINT or SIGTERM. Nothing runs on the loop, or off it,
  /// afterwards.
  virtual void run(Handler handler) = 0;
};

}  // namespace parlor::net
