#include "server/chat/room_stream.h"

#include "base/json_writer.h"

namespace parlor {
namespace {

/// A page cannot see WebSocket pings, and must be able to distinguish a quiet game from a dead
/// connection.
constexpr Millis kHeartbeatEvery = 10 * kSecond;

}  // namespace

ChatMessageJson chat_json(const ChatMessage& message) {
  return {{},           message.id, player_json(message.author),
          message.text, message.at, message.by_spectator};
}

std::optional<PlayerId> RoomStream::reader() const {
  return caller_ ? std::optional(caller_->player.id) : std::nullopt;
}

void RoomStream::on_chat(const ChatMessage& message) { send(json::to_string(chat_json(message))); }

void RoomStream::on_chat_removed(PlayerId author) {
  send(json::to_string(ChatRemovedJson{{}, author}));
}

void RoomStream::on_message_removed(std::int64_t id) {
  send(json::to_string(MessageRemovedJson{{}, id}));
}

void RoomStream::begin(std::weak_ptr<net::Socket> socket) {
  socket_ = std::move(socket);
  if (caller_) on_session_end_ = caller_->on_end([this] { end_with(session_ended().value()); });
  schedule_heartbeat();
}

void RoomStream::send(std::string message) {
  if (signed_out()) {
    end_with(session_ended().value());
  } else if (const auto socket = socket_.lock()) {
    socket->send(std::move(message));
  }
}

void RoomStream::send_heartbeat() { send(json::to_string(HeartbeatJson())); }

void RoomStream::end_with(const Refusal& refusal) {
  if (const auto socket = std::exchange(socket_, {}).lock()) {
    socket->send(error_message(refusal));
    socket->close();
  }
}

std::string RoomStream::error_message(const Refusal& refusal, std::optional<std::int64_t> prompt) {
  return json::to_string(ErrorMessageJson{{}, error_json(refusal), prompt});
}

void RoomStream::schedule_heartbeat() {
  heartbeat_ = app_->loop->after(kHeartbeatEvery, [this] {
    schedule_heartbeat();
    send_heartbeat();
  });
}

}  // namespace parlor
