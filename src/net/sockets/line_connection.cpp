#include <boost/asio/post.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/stream_traits.hpp>
#include <chrono>

#include "net/sockets/connections.h"

namespace parlor::net {
namespace {

class LineConnection final : public Socket,
                             public Connection,
                             public std::enable_shared_from_this<LineConnection> {
 public:
  LineConnection(TcpSocket socket, ConnectionSlot slot,
                 std::shared_ptr<SocketHandler> socket_handler)
      : Connection(std::move(slot)),
        socket_(std::move(socket)),
        idle_timer_(socket_.get_executor()),
        handler_(std::move(socket_handler)) {}

  void open() {
    handler_->on_open(weak_from_this());
    read();
  }

  /// `message` consists of whole lines.
  void send(std::string message) override {
    if (closing_) return;
    if (sending_.size() + outbox_.size() > kLargestBacklog) {
      note(Limit::kBacklog);
      return drop();
    }
    outbox_ += message;
    if (sending_.empty()) write();
  }

  void close() override {
    closing_ = true;
    if (sending_.empty()) write();
  }

  /// `on_close` is not called, since the client has not left and must keep its seat.
  void begin_drain() override {
    if (!listening_) return;
    // The close is posted, since an action's events follow its reply.
    boost::asio::post(socket_.get_executor(), [self = shared_from_this()] { self->close(); });
  }

 private:
  using Error = boost::system::error_code;

  void read() {
    listening_ = true;
    if (server().draining) {
      begin_drain();
      if (!input_ended_) discard();
      return;
    }
    // Asio reports the end of the input once; a second read would wait for ever.
    if (input_ended_ || closing_) handler_->on_close();
    if (input_ended_) return close();
    if (closing_) return discard();
    drop_after(server().timeouts.line);
    boost::asio::async_read_until(socket_, boost::asio::dynamic_buffer(inbox_, kLargestBody), '\n',
                                  [self = shared_from_this()](Error error, std::size_t length) {
                                    self->on_read(error, length);
                                  });
  }

  void on_read(Error error, std::size_t length) {
    if (server().draining) {
      if (!error) discard();
      return;
    }
    if (error == boost::asio::error::not_found) {
      note(Limit::kSize);
      send("ERROR: a line has at most 64 KiB\n");
      close();
      return discard();
    }
    // A script may end its last line with the end of its output.
    input_ended_ = error == boost::asio::error::eof;
    if (input_ended_) length = inbox_.size();
    if (length == 0) {
      handler_->on_close();
      return close();
    }
    const std::string line = inbox_.substr(0, length);
    inbox_.erase(0, length);
    listening_ = false;
    handler_->on_message(line, [self = shared_from_this()] { self->read(); });
  }

  void write() {
    sending_ = std::exchange(outbox_, {});
    if (!sending_.empty()) {
      boost::asio::async_write(socket_, boost::asio::buffer(sending_),
                               [self = shared_from_this()](Error error, std::size_t) {
                                 error ? self->drop() : self->write();
                               });
    } else if (closing_) {
      Error error;
      if (socket_.shutdown(TcpSocket::shutdown_send, error)) return drop();
      drop_after(server().linger());
    }
  }

  /// Closing with bytes unread would reset the connection, and the client might lose our last line.
  void discard() {
    inbox_.resize(kLargestBody);
    socket_.async_read_some(boost::asio::buffer(inbox_),
                            [self = shared_from_this()](Error error, std::size_t) {
                              if (!error) self->discard();
                            });
  }

  void drop_after(std::chrono::milliseconds delay) {
    idle_timer_.expires_after(delay);
    idle_timer_.async_wait([weak = weak_from_this()](Error cancelled) {
      const auto self = weak.lock();
      if (!self || cancelled) return;
      if (!self->closing_) self->note(Limit::kTime);
      self->drop();
    });
  }

  void drop() {
    closing_ = true;
    boost::beast::close_socket(socket_);
  }

  TcpSocket socket_;
  boost::asio::steady_timer idle_timer_;
  std::shared_ptr<SocketHandler> handler_;
  std::string inbox_;
  std::string outbox_;
  std::string sending_;
  bool input_ended_ = false;
  bool closing_ = false;
  /// True while no line is being handled.
  bool listening_ = false;
};

}  // namespace

void serve_lines(TcpSocket socket, ConnectionSlot slot,
                 std::shared_ptr<SocketHandler> socket_handler) {
  std::make_shared<LineConnection>(std::move(socket), std::move(slot), std::move(socket_handler))
      ->open();
}

}  // namespace parlor::net
