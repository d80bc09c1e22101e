#pragma once

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/stream_traits.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <memory>
#include <string>

#include "net/sockets/connections.h"

namespace parlor::net {

/// A socket that buffers its output until the loop has finished its current task. A reply and the
/// updates that follow it then share one system call, which costs more than making them.
class OutboxStream {
 public:
  using executor_type = TcpSocket::executor_type;  // NOLINT(readability-identifier-naming): Asio's

  explicit OutboxStream(TcpSocket socket)
      : socket_(std::move(socket)),
        emptied_(socket_.get_executor(), boost::asio::steady_timer::time_point::max()) {
    socket_.non_blocking(true);
  }

  /// The stream is a member of `owner`, and keeps it alive while there is output.
  void set_owner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }

  /// Returns the buffer. Whatever is appended to it will be sent.
  std::string& outbox() {
    if (!std::exchange(is_sending_, true))
      boost::asio::post(get_executor(), [this, alive = owner_.lock()] { send(); });
    return outbox_;
  }
  [[nodiscard]] std::size_t pending() const { return outbox_.size() - sent_; }

  executor_type get_executor() { return socket_.get_executor(); }
  TcpSocket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  /// Completes only once everything has been sent, since the connection may be shut down next.
  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::size_t size = boost::asio::buffer_size(buffers);
    outbox().append(size, '\0');
    boost::asio::buffer_copy(boost::asio::buffer(outbox_) + (outbox_.size() - size), buffers);
    emptied_.async_wait([this, size, done = std::forward<Handler>(handler)](
                            boost::system::error_code) mutable { done(failure_, size); });
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, OutboxStream& stream,
                             Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  void send() {
    boost::system::error_code error;
    sent_ += socket_.write_some(boost::asio::buffer(outbox_) + sent_, error);
    if (error == boost::asio::error::would_block || (!error && pending() > 0)) {
      if (sent_ > pending()) outbox_.erase(0, std::exchange(sent_, 0));
      socket_.async_wait(TcpSocket::wait_write,
                         [this, alive = owner_.lock()](boost::system::error_code) { send(); });
      return;
    }
    if (error) {
      failure_ = error;
      boost::beast::close_socket(socket_);
    }
    // Most connections are idle, and should hold no buffer.
    std::string().swap(outbox_);
    sent_ = 0;
    is_sending_ = false;
    emptied_.cancel();
  }

  TcpSocket socket_;
  std::weak_ptr<void> owner_;
  std::string outbox_;
  std::size_t sent_ = 0;
  bool is_sending_ = false;
  boost::system::error_code failure_;
  /// This timer never expires. Cancelling it wakes whoever waits for the buffer to empty.
  boost::asio::steady_timer emptied_;
};

}  // namespace parlor::net
