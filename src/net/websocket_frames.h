#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// A server's side of WebSocket frames (RFC 6455, section 5), with `permessage-deflate` (RFC 7692).
/// Each message is compressed by itself, so an idle connection holds no buffer. Beast's stream
/// holds 5 KiB, and far more with compression.
namespace parlor::net::websocket {

enum class Opcode : std::uint8_t {
  kContinuation = 0,
  kText = 1,
  kBinary = 2,
  kClose = 8,
  kPing = 9,
  kPong = 10,
};

enum class CloseCode : std::uint16_t {
  kNormal = 1000,
  kGoingAway = 1001,
  kProtocolError = 1002,
  kInvalidData = 1007,
  kTooBig = 1009,
};

/// A whole message, or a control frame.
struct Message {
  Opcode opcode;
  std::string payload;
};

/// Makes messages of the bytes that a client sends, however they are split.
class MessageReader {
 public:
  /// `largest` limits a message both before and after it is decompressed.
  MessageReader(std::size_t largest, bool may_be_compressed)
      : largest_(largest), may_be_compressed_(may_be_compressed) {}

  void add(std::string_view bytes) { unread_ += bytes; }
  /// Returns nothing if it needs more bytes, and for good once there is an `error`.
  std::optional<Message> next();
  [[nodiscard]] std::optional<CloseCode> error() const { return error_; }

 private:
  struct Frame;
  /// Returns nothing unless the next frame is whole and allowed.
  std::optional<Frame> take_frame();
  std::optional<Message> finish_message();
  std::nullopt_t fail(CloseCode error);

  std::size_t largest_;
  std::string unread_;
  /// The fragments so far, and the opcode of the first.
  std::string fragments_;
  std::optional<Opcode> begun_;
  bool is_compressed_ = false;
  bool may_be_compressed_;
  std::optional<CloseCode> error_;
};

/// Appends a frame that is whole.
void append_frame(std::string& bytes, Opcode opcode, std::string_view payload,
                  bool is_compressed = false);
/// The payload of a compressed frame.
std::string compress(std::string_view message);
/// The payload of a close frame.
std::string close_payload(CloseCode code);

}  // namespace parlor::net::websocket
