#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include "base/loop.h"
#include "net/address.h"
#include "net/http.h"
#include "net/limits.h"
#include "net/metrics.h"

namespace parlor::net {

/// The kinds of connection.
enum class Channel : std::uint8_t { kHttp, kWebSocket, kLine, kMjai, kMetrics, kTurnedAway };
inline constexpr std::array<std::string_view, 6> kChannelNames = {
    "http", "websocket", "line", "mjai", "metrics", "turned_away"};

/// The time-outs for slow and idle clients.
struct Timeouts {
  /// The time for a whole request to arrive, and again for a whole response to leave.
  std::chrono::milliseconds request;
  /// An idle WebSocket is pinged after half of this.
  std::chrono::milliseconds stream;
  std::chrono::milliseconds line;
};

/// The settings of a server. `limits` and `metrics` must outlive it.
struct ServerSettings {
  Limits* limits;
  Metrics* metrics;
  Proxies proxies;
  Timeouts timeouts;
};

/// The event loop, with the listening sockets and their connections.
class Server : public Loop {
 public:
  static std::unique_ptr<Server> create(ServerSettings settings);

  /// Each returns the port, which the system chooses if `port` is 0.
  virtual Result<std::uint16_t> listen_for_http(const std::string& host, std::uint16_t port) = 0;
  virtual Result<std::uint16_t> listen_for_lines(const std::string& host, std::uint16_t port,
                                                 Channel channel,
                                                 SocketHandlerFactory make_handler) = 0;
  /// This port stays open while the server drains.
  virtual Result<std::uint16_t> listen_for_metrics(const std::string& host, std::uint16_t port,
                                                   Handler handler) = 0;

  [[nodiscard]] virtual std::size_t connections(Channel channel) const = 0;
  /// The limit on players' connections over all ports. It follows from the limit on descriptors.
  [[nodiscard]] virtual std::size_t most_connections() const = 0;

  /// Serves on this thread until SIGINT or SIGTERM, then calls `on_signal` and answers what is in
  /// flight. Nothing runs on the loop, or off it, afterwards. The process exits with 0 at a second
  /// signal, or if the server still exists five seconds after the first.
  virtual void run(Handler handler, Task on_signal) = 0;
};

}  // namespace parlor::net
