#include "server/tables/stream.h"

#include "net/wire/company.h"
#include "server/tables/json.h"
#include "net/wire/requests.h"

namespace parlor::net {
namespace {

/// A page cannot see WebSocket pings, and needs some way to tell a quiet game from a dead link.
constexpr Millis kHeartbeatEvery = 10'000;

/// Sends a room's chat and a heartbeat, for as long as the caller's login lasts.
class RoomStream : public Conversation, public ChatListener {
 public:
  RoomStream(Club& club, Caller caller) : club_(&club), caller_(std::move(caller)) {}

  [[nodiscard]] std::optional<PlayerId> reader() const override {
    return caller_ ? std::optional(caller_->player.id) : std::nullopt;
  }
  void on_chat(const ChatMessage& message) override { send(chat_message(message)); }
  void on_chat_removed(PlayerId author) override { send(chat_removed_message(author)); }

 protected:
  [[nodiscard]] Club& club() const { return *club_; }
  [[nodiscard]] const Caller& caller() const { return caller_; }
  [[nodiscard]] bool signed_out() const {
    return caller_ && !caller_->valid_at(club_->services().loop->now());
  }

  void begin(std::weak_ptr<Socket> socket) {
    socket_ = std::move(socket);
    beat_later();
  }

  void send(std::string message) {
    if (signed_out()) {
      end_with(login_ended());
    } else if (const auto socket = socket_.lock()) {
      socket->send(std::move(message));
    }
  }

  void end_with(const Refusal& refusal) {
    if (const auto socket = std::exchange(socket_, {}).lock()) {
      socket->send(error_message(refusal, std::nullopt));
      socket->close();
    }
  }

 private:
  void beat_later() {
    heartbeat_ = club_->services().loop->after(kHeartbeatEvery, [this] {
      beat_later();
      send(std::string(kHeartbeatMessage));
    });
  }

  Club* club_;
  Caller caller_;
  std::weak_ptr<Socket> socket_;
  Timer heartbeat_;
};

class LobbyStream final : public RoomStream, public std::enable_shared_from_this<LobbyStream> {
 public:
  using RoomStream::RoomStream;

  void on_open(std::weak_ptr<Socket> socket) override {
    begin(std::move(socket));
    club().chat().listen(kLobbyRoom, weak_from_this());
    // From here on the client misses nothing, so it may read what was said before.
    send(std::string(kHeartbeatMessage));
  }

  void on_message(std::string_view /*message*/, std::function<void()> done) override {
    send(error_message({Code::kMalformed, "this stream only sends: write by POST /lobby/chat"},
                       std::nullopt));
    done();
  }
};

class TableStream final : public RoomStream,
                          public Watcher,
                          public std::enable_shared_from_this<TableStream> {
 public:
  TableStream(Club& club, std::string game, Caller caller, std::string invite)
      : RoomStream(club, std::move(caller)), game_(std::move(game)), invite_(std::move(invite)) {}

  void on_open(std::weak_ptr<Socket> socket) override {
    begin(std::move(socket));
    table_ = club().tables().find(game_);
    table_->watch(weak_from_this(), [this, self = shared_from_this()](const Result<>& watching) {
      if (!watching) return end_with(watching.error());
      // Only now, so that the snapshot is the first message. A closed club's chat is its members'.
      if (caller() || club().players().admission().guests) club().chat().listen(game_, self);
    });
  }

  void on_message(std::string_view message, std::function<void()> done) override {
    Fields fields(message);
    const Player sender = caller() ? caller()->player : Player();
    auto entry = read_entry(fields, sender);
    if (entry && (!caller() || signed_out())) {
      entry = refuse(Code::kUnauthorized, "connect with a player's token to play");
    }
    const auto prompt = fields.has("command") ? std::nullopt : fields.integer_if_any("prompt");

    auto answer = [self = shared_from_this(), ok = entry ? ok_message(*entry) : "", prompt,
                   done = std::move(done)](const Result<>& stored) {
      self->send(stored ? ok : error_message(stored.error(), prompt));
      done();
    };
    if (entry) {
      table_->submit(*std::move(entry), std::move(answer));
    } else {
      answer(propagate(entry));
    }
  }

  [[nodiscard]] std::optional<PlayerId> player() const override { return reader(); }
  void on_snapshot(const State& state) override { send(snapshot_message(state, invite_)); }
  void on_update(const Update& update) override { send(update_message(update)); }
  void on_dropped(const Refusal& cause) override { end_with(cause); }

 private:
  std::string game_;
  std::string invite_;
  std::shared_ptr<Table> table_;
};

}  // namespace

std::shared_ptr<Conversation> make_stream(Club& club, std::string game, Caller caller,
                                          std::string invite) {
  return std::make_shared<TableStream>(club, std::move(game), std::move(caller), std::move(invite));
}

std::shared_ptr<Conversation> make_lobby_stream(Club& club, Caller caller) {
  return std::make_shared<LobbyStream>(club, std::move(caller));
}

}  // namespace parlor::net
