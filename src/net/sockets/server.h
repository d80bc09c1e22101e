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

/// How long slow and silent clients are borne with.
struct Patience {
  /// For a whole request to arrive, and again for a whole response to leave.
  std::chrono::milliseconds request;
  /// A WebSocket is pinged halfway through.
  std::chrono::milliseconds stream;
  std::chrono::milliseconds line;
};

/// How a server takes its connections. What this points to outlives the server.
struct Reception {
  Limits* limits;
  Metrics* metrics;
  Proxies proxies;
  Patience patience;
};

/// The loop, and the sockets on it.
class Server : public Loop {
 public:
  static std::unique_ptr<Server> create(Reception reception);

  /// Each gives the port, which the system chooses if `port` is 0.
  virtual Result<std::uint16_t> listen_for_http(const std::string& host, std::uint16_t port) = 0;
  virtual Result<std::uint16_t> listen_for_lines(const std::string& host, std::uint16_t port,
                                                 Channel channel, Greeter greeter) = 0;
  /// This port stays open while the server drains.
  virtual Result<std::uint16_t> listen_for_metrics(const std::string& host, std::uint16_t port,
                                                   Handler handler) = 0;

  [[nodiscard]] virtual std::size_t connections(Channel channel) const = 0;
  /// Of players, over all ports. The limit on descriptors sets it.
  [[nodiscard]] virtual std::size_t most_connections() const = 0;

  /// Serves on this thread until SIGINT or SIGTERM, then calls `on_signal` and answers what is in
  /// flight. Nothing runs on the loop, or off it, afterwards. The process exits with 0 at a second
  /// signal, or if the server still exists five seconds after the first.
  virtual void run(Handler handler, Task on_signal) = 0;
};

}  // namespace parlor::net
