#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/intrusive/list.hpp>

#include "net/http.h"
#include "net/sockets/server.h"

/// Only the few files that use Asio and Beast include this, since those are slow to compile.
namespace parlor::net {

/// Asio's default executor erases its type, which costs an allocation for each operation.
using TcpSocket =
    boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;
using RawRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// How long a client gets to close its end, normally and while the server is stopping.
inline constexpr std::chrono::milliseconds kLinger(2000);
inline constexpr std::chrono::milliseconds kLastLinger(500);

/// A shorter message or body is not compressed, since it would save a packet or two at most.
inline constexpr std::size_t kLeastToCompress = std::size_t{4} * 1024;
/// This takes about half a millisecond. Anything longer is compressed on another thread.
inline constexpr std::size_t kMostToCompressOnLoop = std::size_t{64} * 1024;

class Connection;
using ConnectionHook =
    boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>>;

/// The state that the connections of a server share. It outlives them.
struct ServerState : ServerSettings {
  Loop* loop;
  boost::intrusive::list<Connection, boost::intrusive::base_hook<ConnectionHook>,
                         boost::intrusive::constant_time_size<false>>
      connections{};
  /// The open connections of each `Channel`.
  std::array<std::size_t, kChannelNames.size()> counts{};
  /// Whether the server is stopping.
  bool draining = false;

  [[nodiscard]] std::chrono::milliseconds linger() const {
    return draining ? kLastLinger : kLinger;
  }
  [[nodiscard]] std::size_t count(Channel channel) const {
    return counts.at(static_cast<std::size_t>(channel));
  }
};

/// What a connection gets when it is accepted.
struct ConnectionSlot {
  ServerState* server;
  Channel channel;
  /// Its place among its address's connections. Null if those are not counted.
  Occupancy::Place place;
};

/// The base of all connections. Each is counted and listed in the server for as long as it exists.
class Connection : public ConnectionHook {
 public:
  explicit Connection(ConnectionSlot slot) : slot_(std::move(slot)) {
    ++server().counts[static_cast<std::size_t>(channel())];
    server().connections.push_back(*this);
  }
  virtual ~Connection() { --server().counts[static_cast<std::size_t>(channel())]; }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Called when the server begins to drain: the connection answers what is in flight, and closes.
  /// It must not destroy any connection before it returns.
  virtual void begin_drain() = 0;

 protected:
  [[nodiscard]] ServerState& server() const { return *slot_.server; }
  [[nodiscard]] Channel channel() const { return slot_.channel; }
  Occupancy::Place& place() { return slot_.place; }
  void note(Limit limit) const { server().limits->note(limit); }

 private:
  ConnectionSlot slot_;
};

/// Each of these serves a connection until it ends. `handler` must outlive the loop's run.
void serve_http(TcpSocket socket, ConnectionSlot slot, std::string peer, const Handler& handler);
void serve_lines(TcpSocket socket, ConnectionSlot slot,
                 std::shared_ptr<SocketHandler> socket_handler);
void serve_websocket(TcpSocket socket, ConnectionSlot slot, const RawRequest& upgrade,
                     std::shared_ptr<SocketHandler> socket_handler);
/// Sends the refusal in the channel's protocol, and closes the socket.
void reject_connection(TcpSocket socket, ServerState& server, Channel channel,
                       const Refusal& refusal);

}  // namespace parlor::net
