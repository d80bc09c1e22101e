// As much of HTTP and WebSocket as a Parlor server on loopback needs. Beast would spend several
// times as much on each message, on cores that the server is to have.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::load {

/// What follows the first `key` in `text`; empty if there is none. The server writes JSON without
/// spaces, and a key with its quotes cannot occur inside a string, so this finds a field.
std::string_view after(std::string_view text, std::string_view key);
std::int64_t number_after(std::string_view text, std::string_view key);
/// The first string field of that name. It must be there, and have no escapes.
std::string text_field(std::string_view json, std::string_view name);

/// A connection, which throws on any failure. All links of a thread read into one buffer: after
/// `read`, take responses or messages until there is none, before another link reads.
class Link {
 public:
  explicit Link(std::uint16_t port);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link();

  [[nodiscard]] int descriptor() const { return socket_; }

  /// `path` is below /api/v1.
  void request(std::string_view method, std::string_view path, std::string_view token,
               std::string_view body = "") const;
  void ask_for_stream(std::string_view game, std::string_view token) const;
  void send_message(std::string_view text) const;

  /// One system call, which takes what has arrived and does not wait.
  void read();
  /// The body of a response. One that tells of an error throws.
  std::optional<std::string_view> next_response();
  std::optional<std::string_view> next_message();

 private:
  void send(std::string_view bytes) const;
  void send_frame(int opcode, std::string_view payload) const;
  std::nullopt_t keep_the_rest();

  int socket_;
  std::uint16_t port_;
  std::string_view unread_;
  std::string rest_;
};

}  // namespace parlor::load
