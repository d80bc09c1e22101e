#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/intrusive/list.hpp>

#include "net/http.h"
#include "net/sockets/server.h"

/// For the few files that use Asio and Beast, which are slow to compile.
namespace parlor::net {

using TcpSocket = boost::asio::ip::tcp::socket;
using RawRequest = boost::beast::http::request<boost::beast::http::string_body>;

/// How long a client is given to close its end: as a rule, and by a server that is stopping.
inline constexpr std::chrono::milliseconds kLinger(2000);
inline constexpr std::chrono::milliseconds kLastLinger(500);

class Connection;
using ConnectionHook =
    boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>>;

/// What the connections of a server share. It outlives them.
struct Hall : Reception {
  boost::intrusive::list<Connection, boost::intrusive::base_hook<ConnectionHook>,
                         boost::intrusive::constant_time_size<false>>
      connections{};
  /// By `Channel`.
  std::array<std::size_t, kChannelNames.size()> counts{};
  /// The server is stopping.
  bool draining = false;

  [[nodiscard]] std::chrono::milliseconds linger() const {
    return draining ? kLastLinger : kLinger;
  }
  [[nodiscard]] std::size_t count(Channel channel) const {
    return counts.at(static_cast<std::size_t>(channel));
  }
};

/// What a connection is let in with.
struct Pass {
  Hall* hall;
  Channel channel;
  /// Among its address's connections. Null if those are not counted.
  Occupancy::Place place;
};

/// Is counted, and can be found, for as long as it exists.
class Connection : public ConnectionHook {
 public:
  explicit Connection(Pass pass) : pass_(std::move(pass)) {
    ++hall().counts[static_cast<std::size_t>(channel())];
    hall().connections.push_back(*this);
  }
  virtual ~Connection() { --hall().counts[static_cast<std::size_t>(channel())]; }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// The server has begun to drain: answer what is in flight, and close. No connection may be
  /// destroyed before this returns.
  virtual void wind_down() = 0;

 protected:
  [[nodiscard]] Hall& hall() const { return *pass_.hall; }
  [[nodiscard]] Channel channel() const { return pass_.channel; }
  Occupancy::Place& place() { return pass_.place; }
  void note(Limit limit) const { hall().limits->note(limit); }

 private:
  Pass pass_;
};

/// Each keeps its connection until that ends. `handler` outlives the loop's run.
void serve_http(TcpSocket socket, Pass pass, std::string peer, const Handler& handler);
void serve_lines(TcpSocket socket, Pass pass, std::shared_ptr<Conversation> conversation);
void serve_websocket(TcpSocket socket, Pass pass, const RawRequest& upgrade,
                     std::shared_ptr<Conversation> conversation);
/// Says why, and closes.
void turn_away(TcpSocket socket, Hall& hall, Channel channel, const Refusal& refusal);

}  // namespace parlor::net
