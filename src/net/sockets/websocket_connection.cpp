#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/sockets/connections.h"
#include "net/sockets/outbox_stream.h"

namespace parlor::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// Appends one whole text frame (RFC 6455, section 5.2). Beast would take a turn of the loop for
/// each.
void append_frame(std::string& bytes, std::string_view text) {
  constexpr std::size_t kLongestHeader = 10;
  bytes.reserve(bytes.size() + kLongestHeader + text.size());
  const int length_bytes = text.size() > UINT16_MAX ? 8 : 2;
  bytes += '\x81';
  if (text.size() < 126) {
    bytes += static_cast<char>(text.size());
  } else {
    bytes += static_cast<char>(length_bytes == 2 ? 126 : 127);
    for (int i = length_bytes - 1; i >= 0; --i) bytes += static_cast<char>(text.size() >> (8 * i));
  }
  bytes += text;
}

class WebSocketConnection final : public Socket,
                                  public Connection,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(TcpSocket socket, ConnectionSlot slot,
                      std::shared_ptr<SocketHandler> socket_handler)
      : Connection(std::move(slot)),
        stream_(std::move(socket)),
        handler_(std::move(socket_handler)) {}

  void accept(const RawRequest& upgrade) {
    stream_.set_option(
        websocket::stream_base::timeout{.handshake_timeout = server().timeouts.request,
                                        .idle_timeout = server().timeouts.stream,
                                        .keep_alive_pings = true});
    stream_.read_message_max(kLargestBody);
    stream_.next_layer().set_owner(weak_from_this());
    stream_.async_accept(upgrade, [self = shared_from_this()](beast::error_code error) {
      if (error) return;
      self->handler_->on_open(self);
      self->read();
    });
  }

  void send(std::string message) override {
    if (closing_ || !stream_.is_open()) return;
    if (stream_.next_layer().pending() > kLargestBacklog) {
      note(Limit::kBacklog);
      drop();
      return;
    }
    append_frame(stream_.next_layer().outbox(), message);
  }

  void close() override {
    if (std::exchange(closing_, true) || !stream_.is_open()) return;
    stream_.async_close(
        server().draining ? websocket::close_code::going_away : websocket::close_code::normal,
        [self = shared_from_this()](beast::error_code) {});
  }

  void begin_drain() override {
    if (!listening_) return;
    stream_.set_option(websocket::stream_base::timeout{
        .handshake_timeout = kLastLinger, .idle_timeout = websocket::stream_base::none()});
    // The close is posted, since an action's update follows its reply.
    boost::asio::post(stream_.get_executor(), [self = shared_from_this()] { self->close(); });
  }

 private:
  void read() {
    listening_ = true;
    if (server().draining) return begin_drain();
    inbox_.clear();
    stream_.async_read(inbox_, [self = shared_from_this()](beast::error_code error, std::size_t) {
      if (error) {
        if (error == websocket::error::message_too_big) self->note(Limit::kSize);
        if (error == beast::error::timeout && !self->closing_) self->note(Limit::kTime);
        self->drop();
        return;
      }
      if (self->server().draining) return;
      self->listening_ = false;
      const std::string_view message(static_cast<const char*>(self->inbox_.data().data()),
                                     self->inbox_.size());
      self->handler_->on_message(message, [self] { self->read(); });
    });
  }

  /// Cancels the pending operations, which releases the connection.
  void drop() {
    closing_ = true;
    beast::close_socket(beast::get_lowest_layer(stream_));
  }

  /// Compression is off, since it would cost each connection far more memory than its game.
  websocket::stream<OutboxStream, false> stream_;
  std::shared_ptr<SocketHandler> handler_;
  beast::flat_buffer inbox_;
  bool closing_ = false;
  /// True while no message is being handled.
  bool listening_ = false;
};

}  // namespace

void serve_websocket(TcpSocket socket, ConnectionSlot slot, const RawRequest& upgrade,
                     std::shared_ptr<SocketHandler> socket_handler) {
  std::make_shared<WebSocketConnection>(std::move(socket), std::move(slot),
                                        std::move(socket_handler))
      ->accept(upgrade);
}

}  // namespace parlor::net
