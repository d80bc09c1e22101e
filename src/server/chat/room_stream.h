#pragma once

#include <memory>
#include <string>

#include "net/http.h"
#include "server/api/json.h"
#include "server/app.h"

namespace parlor {

struct ChatMessageJson : Typed<"chat"> {
  std::int64_t id;
  PlayerJson player;
  std::string text;
  Millis at;
  bool spectator;
};
BOOST_DESCRIBE_STRUCT(ChatMessageJson, (Typed<"chat">), (id, player, text, at, spectator))

struct ChatRemovedJson : Typed<"chat_removed"> {
  PlayerId player_id;
};
BOOST_DESCRIBE_STRUCT(ChatRemovedJson, (Typed<"chat_removed">), (player_id))

struct MessageRemovedJson : Typed<"message_removed"> {
  std::int64_t id;
};
BOOST_DESCRIBE_STRUCT(MessageRemovedJson, (Typed<"message_removed">), (id))

struct HeartbeatJson : Typed<"heartbeat"> {};
BOOST_DESCRIBE_STRUCT(HeartbeatJson, (Typed<"heartbeat">), ())

ChatMessageJson chat_json(const ChatMessage& message);

/// A WebSocket that sends a room's chat and a heartbeat, for as long as the caller's session lasts.
class RoomStream : public net::SocketHandler, public ChatListener {
 public:
  RoomStream(App& app, Caller caller) : app_(&app), caller_(std::move(caller)) {}

  [[nodiscard]] std::optional<PlayerId> reader() const override;
  void on_chat(const ChatMessage& message) override;
  void on_chat_removed(PlayerId author) override;
  void on_message_removed(std::int64_t id) override;

 protected:
  [[nodiscard]] App& app() const { return *app_; }
  [[nodiscard]] const Caller& caller() const { return caller_; }
  [[nodiscard]] bool signed_out() const { return caller_ && !caller_->valid_at(app_->loop->now()); }

  void begin(std::weak_ptr<net::Socket> socket);
  void send(std::string message);
  void send_heartbeat();
  void end_with(const Refusal& refusal);
  static std::string error_message(const Refusal& refusal, std::optional<std::int64_t> prompt = {});

 private:
  void schedule_heartbeat();

  App* app_;
  Caller caller_;
  std::weak_ptr<net::Socket> socket_;
  Timer heartbeat_;
  Timer on_session_end_;
};

}  // namespace parlor
