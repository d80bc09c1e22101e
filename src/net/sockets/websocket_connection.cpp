#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>

#include "net/sockets/connections.h"
#include "net/websocket_frames.h"

namespace parlor::net {
namespace {

namespace beast = boost::beast;
using websocket::CloseCode;
using websocket::Opcode;

/// An offer that limits the server's window is passed over, since no browser makes one.
bool offers_compression(const RawRequest& upgrade) {
  for (const auto& [name, parameters] :
       beast::http::ext_list(upgrade[beast::http::field::sec_websocket_extensions])) {
    bool is_acceptable = beast::iequals(name, "permessage-deflate");
    for (const auto& [parameter, value] : parameters) {
      is_acceptable = is_acceptable && (beast::iequals(parameter, "client_max_window_bits") ||
                                        beast::iequals(parameter, "client_no_context_takeover") ||
                                        beast::iequals(parameter, "server_no_context_takeover"));
    }
    if (is_acceptable) return true;
  }
  return false;
}

/// A WebSocket after its handshake.
class WebSocketConnection final : public Socket,
                                  public Connection,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(const TcpSocket::executor_type& executor, ConnectionSlot slot,
                      std::shared_ptr<SocketHandler> socket_handler, bool compresses)
      : Connection(std::move(slot)),
        socket_(executor),
        timer_(executor),
        handler_(std::move(socket_handler)),
        reader_(kLargestBody, compresses),
        compresses_(compresses) {}

  void open(TcpSocket socket) {
    socket_ = std::move(socket);
    socket_.non_blocking(true);
    watch_for_silence();
    handler_->on_open(weak_from_this());
    listen();
  }

  void send(std::string message) override {
    if (closing_) return;
    if (outbox_.size() - sent_ + held_bytes_ > kLargestBacklog) {
      note(Limit::kBacklog);
      return drop();
    }
    const bool compresses = compresses_ && message.size() >= kLeastToCompress;
    if (compresses && message.size() > kMostToCompressOnLoop)
      return send_when_compressed(std::move(message));
    if (compresses) message = websocket::compress(message);
    write(Opcode::kText, message, compresses);
  }

  void close() override {
    close_with(server().draining ? CloseCode::kGoingAway : CloseCode::kNormal);
  }

  void begin_drain() override {
    if (is_handling_ || !socket_.is_open()) return;
    // The close is posted, since an action's update follows its reply.
    boost::asio::post(socket_.get_executor(), [self = shared_from_this()] {
      self->close();
      self->drop_after(kLastLinger);
    });
  }

 private:
  using Error = boost::system::error_code;
  using Clock = std::chrono::steady_clock;

  /// Frames that must not overtake a message that is being compressed.
  struct Held {
    std::string frames;
    bool is_ready = true;
  };

  /// Handles what has arrived, up to the first message that is not done at once, and reads on.
  void listen() {
    if (server().draining) begin_drain();
    is_listening_ = true;
    while (!closing_ && !server().draining && !is_handling_) {
      const auto message = reader_.next();
      if (!message) break;
      handle(*message);
    }
    is_listening_ = false;
    if (is_handling_) return;
    if (const auto error = reader_.error(); error && !closing_) {
      if (error == CloseCode::kTooBig) note(Limit::kSize);
      close_with(*error);
    }
    read();
  }

  void handle(const websocket::Message& message) {
    if (message.opcode == Opcode::kClose) return close();
    if (message.opcode == Opcode::kPong) return;
    if (message.opcode == Opcode::kPing) {
      // A client that does not read gets no more answers, so that they cannot pile up.
      if (outbox_.size() - sent_ + held_bytes_ <= kLargestBacklog)
        write(Opcode::kPong, message.payload);
      return;
    }
    is_handling_ = true;
    handler_->on_message(message.payload, [self = shared_from_this()] {
      self->is_handling_ = false;
      if (!self->is_listening_) self->listen();
    });
  }

  /// It goes on after a close, since bytes that are left unread would reset the connection, and the
  /// client might lose the last message.
  void read() {
    socket_.async_read_some(boost::asio::buffer(inbox_),
                            [self = shared_from_this()](Error error, std::size_t length) {
                              if (error) return self->drop();
                              self->heard_at_ = Clock::now();
                              if (self->closing_ || self->server().draining) return self->read();
                              self->reader_.add({self->inbox_.data(), length});
                              self->listen();
                            });
  }

  void close_with(CloseCode code) {
    if (std::exchange(closing_, true)) return;
    write(Opcode::kClose, websocket::close_payload(code));
    drop_after(server().draining ? kLastLinger : server().timeouts.request);
  }

  void write(Opcode opcode, std::string_view payload, bool is_compressed = false) {
    if (held_.empty()) return append_frame(outbox(), opcode, payload, is_compressed);
    held_bytes_ += payload.size();
    append_frame(held_.emplace_back().frames, opcode, payload, is_compressed);
  }

  void send_when_compressed(std::string message) {
    const auto place = held_.insert(held_.end(), {.is_ready = false});
    const auto compress = [text = std::make_shared<std::string>(std::move(message))] {
      return websocket::compress(*text);
    };
    server()
        .loop->run_in(Lane::kTables, compress)
        .then([this, self = shared_from_this(), place](const Result<std::string>& payload) {
          if (!payload) return drop();
          append_frame(place->frames, Opcode::kText, *payload, true);
          place->is_ready = true;
          for (; !held_.empty() && held_.front().is_ready; held_.pop_front())
            outbox() += held_.front().frames;
          if (held_.empty()) held_bytes_ = 0;
        });
  }

  /// What is appended is sent once the loop has finished its current task. A reply and the updates
  /// that follow it then share one system call, which costs more than making them.
  std::string& outbox() {
    if (!std::exchange(is_sending_, true))
      boost::asio::post(socket_.get_executor(), [self = shared_from_this()] { self->flush(); });
    return outbox_;
  }

  void flush() {
    Error error;
    sent_ += socket_.write_some(boost::asio::buffer(outbox_) + sent_, error);
    if (error == boost::asio::error::would_block || (!error && sent_ < outbox_.size())) {
      if (2 * sent_ > outbox_.size()) outbox_.erase(0, std::exchange(sent_, 0));
      return socket_.async_wait(TcpSocket::wait_write,
                                [self = shared_from_this()](Error) { self->flush(); });
    }
    // Most connections are idle, and should hold no buffer.
    std::string().swap(outbox_);
    sent_ = 0;
    is_sending_ = false;
    if (error) return drop();
    if (!closing_ || !held_.empty()) return;
    if (socket_.shutdown(TcpSocket::shutdown_send, error)) return drop();
    drop_after(server().linger());
  }

  /// Pings a client that has been silent for half of the time-out, and drops it at the end of that.
  /// The timer is not set anew for each message, which would cost more than reading it.
  void watch_for_silence() {
    const auto half = server().timeouts.stream / 2;
    timer_.expires_at(heard_at_ + half);
    on_timer([this, half, heard = heard_at_] {
      if (closing_) return;
      if (heard != heard_at_) return watch_for_silence();
      write(Opcode::kPing, "");
      timer_.expires_after(half);
      on_timer([this, heard] {
        if (closing_) return;
        if (heard != heard_at_) return watch_for_silence();
        note(Limit::kTime);
        drop();
      });
    });
  }

  void drop_after(std::chrono::milliseconds delay) {
    timer_.expires_after(delay);
    on_timer([this] { drop(); });
  }

  void on_timer(Task task) {
    timer_.async_wait([alive = weak_from_this(), task = std::move(task)](Error cancelled) {
      if (const auto self = alive.lock(); self && !cancelled) task();
    });
  }

  /// Cancels the pending operations, which releases the connection.
  void drop() {
    closing_ = true;
    beast::close_socket(socket_);
  }

  TcpSocket socket_;
  /// It watches for silence, and after a close limits the wait for the client's.
  boost::asio::basic_waitable_timer<Clock, boost::asio::wait_traits<Clock>,
                                    TcpSocket::executor_type>
      timer_;
  Clock::time_point heard_at_ = Clock::now();
  std::shared_ptr<SocketHandler> handler_;
  websocket::MessageReader reader_;
  std::string outbox_;
  std::size_t sent_ = 0;
  std::list<Held> held_;
  std::size_t held_bytes_ = 0;
  bool compresses_;
  bool closing_ = false;
  bool is_sending_ = false;
  /// Whether `listen` is running, and whether the handler has a message that it has not finished.
  bool is_listening_ = false;
  bool is_handling_ = false;
  /// It has room for any usual action.
  std::array<char, 256> inbox_{};
};

}  // namespace

void serve_websocket(TcpSocket socket, ConnectionSlot slot, const RawRequest& upgrade,
                     std::shared_ptr<SocketHandler> socket_handler) {
  const bool compresses = offers_compression(upgrade);
  const auto request_timeout = slot.server->timeouts.request;
  auto connection = std::make_shared<WebSocketConnection>(socket.get_executor(), std::move(slot),
                                                          std::move(socket_handler), compresses);
  // Beast checks the request and answers it, and then hands the socket over.
  using Handshake = beast::websocket::stream<TcpSocket, false>;
  using Options = beast::websocket::stream_base;
  const auto handshake = std::make_shared<Handshake>(std::move(socket));
  handshake->set_option(Options::timeout{request_timeout, Options::none(), false});
  handshake->set_option(Options::decorator([compresses](beast::websocket::response_type& answer) {
    if (!compresses) return;
    answer.set(beast::http::field::sec_websocket_extensions,
               "permessage-deflate; server_no_context_takeover; client_no_context_takeover");
  }));
  handshake->async_accept(upgrade,
                          [handshake, connection = std::move(connection)](beast::error_code error) {
                            if (!error) connection->open(std::move(handshake->next_layer()));
                          });
}

}  // namespace parlor::net
