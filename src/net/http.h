#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/refusal.h"

/// The types for HTTP and WebSocket that routes use. They do not depend on Beast.
namespace parlor::net {

inline constexpr std::size_t kLargestHeaders = std::size_t{32} * 1024;
/// A client that falls this far behind is disconnected. It loses nothing, since it can ask for the
/// state again.
inline constexpr std::size_t kLargestBacklog = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t kLargestBody = std::size_t{64} * 1024;
/// The one route, below `/api/v1`, that takes a file.
inline constexpr std::string_view kUploadRoute = "/imports";
inline constexpr std::size_t kLargestUpload = std::size_t{4} * 1024 * 1024;
inline constexpr std::string_view kApiPrefix = "/api/v1";

struct Request {
  std::string method;
  std::string path;
  std::string query;
  std::string body;
  bool wants_websocket = false;
  /// The client's IP address, which a trusted proxy may have named.
  std::string address;
  /// A trusted proxy says that the client came by HTTPS.
  bool https = false;
  /// Set in place of `body` for a large file, which is read only once its sender is authenticated.
  /// If the read fails, the connection answers by itself and never calls back.
  std::function<void(std::function<void(std::string)>)> fetch_body;

  // Each header is empty if it is absent.
  std::string host;
  std::string origin;
  std::string authorization;
  std::string cookies;
  std::string accept_encoding;
  std::string accept_language;
  std::string if_none_match;
  std::string user_agent;

  /// Returns the query parameter undecoded, which is enough for numbers and fixed words.
  [[nodiscard]] std::optional<std::string_view> parameter(std::string_view name) const;
  /// Returns the query parameter percent-decoded, or an empty text if it is absent.
  [[nodiscard]] Result<std::string> text_parameter(std::string_view name) const;
  [[nodiscard]] std::optional<std::string_view> cookie(std::string_view name) const;
  [[nodiscard]] bool takes_gzip() const {
    return accept_encoding.find("gzip") != std::string::npos;
  }
};

/// An open WebSocket, or a connection that carries lines.
class Socket {
 public:
  virtual ~Socket() = default;
  virtual void send(std::string message) = 0;
  /// Closes once everything has been sent.
  virtual void close() = 0;
};

/// The protocol that runs over a socket. The socket owns it.
class SocketHandler {
 public:
  virtual ~SocketHandler() = default;
  virtual void on_open(std::weak_ptr<Socket> socket) = 0;
  /// The next message is not read until `done` is called.
  virtual void on_message(std::string_view message, std::function<void()> done) = 0;
  /// Called on a connection that carries lines, when its input has ended.
  virtual void on_close() {}
};

/// Makes the handler for a new connection from an IP address.
using SocketHandlerFactory =
    std::function<std::shared_ptr<SocketHandler>(const std::string& address)>;

struct Response {
  int status = 200;
  std::string_view content_type = "application/json";
  std::string body;
  std::vector<std::pair<std::string_view, std::string>> headers;
  /// If this is set, the connection is upgraded to a WebSocket, and the other members are ignored.
  std::shared_ptr<SocketHandler> socket_handler;
  /// The route's pattern, for logs and metrics. They never get the path, which may hold a secret.
  std::string route;
};

using Respond = std::function<void(Response)>;
using Handler = std::function<void(Request, Respond)>;

int status_of(Code code);
Response error_response(const Refusal& refusal);
/// The 405 response of a route or a port. `allowed` lists the methods that it takes.
Response wrong_method(std::string_view what, const std::string& allowed);

}  // namespace parlor::net
