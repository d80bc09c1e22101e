#include <fmt/format.h>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/stream_traits.hpp>

#include "base/text.h"
#include "net/sockets/connections.h"

namespace parlor::net {
namespace {

/// Further rejected connections are closed at once, since these take descriptors too.
constexpr std::size_t kMostLingering = 32;

std::string rejection_text(Channel channel, const Refusal& refusal) {
  if (channel == Channel::kLine) return fmt::format("ERROR: {}\n", refusal.message.english());
  if (channel == Channel::kMjai) {
    std::string line = R"({"type":"error","message":)";
    append_json_string(line, refusal.message.english());
    return line + "}\n";
  }
  const Response response = error_response(refusal);
  const auto status = static_cast<boost::beast::http::status>(response.status);
  return fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n"
      "Retry-After: 1\r\nConnection: close\r\n\r\n{}",
      response.status, std::string_view(obsolete_reason(status)), response.body.size(),
      response.body);
}

/// Closing with bytes unread would reset the connection, and the client might lose the reason.
class Lingering final : public Connection, public std::enable_shared_from_this<Lingering> {
 public:
  Lingering(TcpSocket socket, ServerState& server)
      : Connection({&server, Channel::kTurnedAway}),
        socket_(std::move(socket)),
        timer_(socket_.get_executor(), kLastLinger) {}

  void begin() {
    timer_.async_wait([weak = weak_from_this()](boost::system::error_code) {
      if (const auto self = weak.lock()) boost::beast::close_socket(self->socket_);
    });
    discard();
  }

  void begin_drain() override {}

 private:
  void discard() {
    socket_.async_read_some(
        boost::asio::buffer(unread_),
        [self = shared_from_this()](boost::system::error_code error, std::size_t) {
          if (!error) self->discard();
        });
  }

  TcpSocket socket_;
  boost::asio::steady_timer timer_;
  std::array<char, 4096> unread_{};
};

}  // namespace

void reject_connection(TcpSocket socket, ServerState& server, Channel channel,
                       const Refusal& refusal) {
  // A new socket's buffer has room for these few bytes, so this does not block.
  boost::system::error_code error;
  socket.write_some(boost::asio::buffer(rejection_text(channel, refusal)), error);
  if (error || socket.shutdown(TcpSocket::shutdown_send, error)) return;
  if (server.count(Channel::kTurnedAway) < kMostLingering)
    std::make_shared<Lingering>(std::move(socket), server)->begin();
}

}  // namespace parlor::net
