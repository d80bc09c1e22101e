#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/refusal.h"

/// HTTP and WebSocket as the routes see them, free of Beast.
namespace parlor::net {

inline constexpr std::size_t kLargestHeaders = std::size_t{32} * 1024;
/// A reader that falls this far behind is dropped. It loses nothing: it can ask for the state
/// again.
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
  /// Set in place of `body` for a large file, which is read only once its sender is known. If it
  /// does not arrive, the connection says so itself.
  std::function<void(std::function<void(std::string)>)> fetch_body;

  // Headers; empty if absent.
  std::string host;
  std::string origin;
  std::string authorization;
  std::string cookies;
  std::string accept_encoding;
  std::string accept_language;
  std::string if_none_match;
  std::string user_agent;

  /// As it was sent, which serves for numbers and fixed words.
  [[nodiscard]] std::optional<std::string_view> parameter(std::string_view name) const;
  /// Without its percent-encoding; empty if absent.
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
  /// After what has been sent.
  virtual void close() = 0;
};

/// What is spoken over a socket, which owns it.
class Conversation {
 public:
  virtual ~Conversation() = default;
  virtual void on_open(std::weak_ptr<Socket> socket) = 0;
  /// The next message is not read until `done` is called.
  virtual void on_message(std::string_view message, std::function<void()> done) = 0;
  /// On a connection that carries lines: no more will come.
  virtual void on_close() {}
};

/// Gives the conversation for a new connection from an IP address.
using Greeter = std::function<std::shared_ptr<Conversation>(const std::string& address)>;

struct Response {
  int status = 200;
  std::string_view content_type = "application/json";
  std::string body;
  std::vector<std::pair<std::string_view, std::string>> headers;
  /// If set, the connection becomes a WebSocket, and the rest is ignored.
  std::shared_ptr<Conversation> conversation;
  /// For logs and metrics, which get a pattern since a path may hold a secret.
  std::string route;
};

using Respond = std::function<void(Response)>;
using Handler = std::function<void(Request, Respond)>;

int status_of(Code code);
Response error_response(const Refusal& refusal);
/// For a method that a route or a port does not take. `allowed` lists those that it does.
Response wrong_method(std::string_view what, const std::string& allowed);

}  // namespace parlor::net
