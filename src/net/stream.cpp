#include "net/stream.h"

#include "net/fields.h"
#include "net/wire.h"

namespace parlor::net {
namespace {

/// A page cannot see WebSocket pings, and needs some way to tell a quiet game from a dead link.
constexpr Millis kHeartbeatEvery = 10'000;

class Stream final : public Conversation,
                     public Watcher,
                     public std::enable_shared_from_this<Stream> {
 public:
  Stream(Club& club, std::string game, Caller caller, std::string invite)
      : club_(&club),
        game_(std::move(game)),
        caller_(std::move(caller)),
        invite_(std::move(invite)) {}

  void on_open(std::weak_ptr<Socket> socket) override {
    socket_ = std::move(socket);
    beat_later();
    club_->tables().find(game_)->watch(weak_from_this(),
                                       [self = shared_from_this()](const Checked<>& watching) {
                                         if (!watching) self->end_with(watching.error());
                                       });
  }

  void on_message(std::string_view message, std::function<void()> done) override {
    Fields fields(message);
    const Player sender = caller_ ? caller_->player : Player();
    const bool is_command = fields.has("command");
    auto entry = is_command ? read_command(fields, sender) : read_action(fields, sender);
    if (entry && (!caller_ || signed_out())) {
      entry = refuse(Code::kUnauthorized, "connect with a player's token to play");
    }
    const auto prompt = is_command ? std::nullopt : fields.integer_if_any("prompt");

    const auto answer = [self = shared_from_this(), ok = entry ? ok_message(*entry) : "", prompt,
                         done = std::move(done)](const Checked<>& stored) {
      self->send(stored ? ok : error_message(stored.error(), prompt));
      done();
    };
    if (entry) {
      club_->tables().find(game_)->submit(*std::move(entry), answer);
    } else {
      answer(pass_on(entry));
    }
  }

  [[nodiscard]] std::optional<PlayerId> player() const override {
    return caller_ ? std::optional(caller_->player.id) : std::nullopt;
  }
  void on_snapshot(const State& state) override { send(snapshot_message(state, invite_)); }
  void on_update(const Update& update) override { send(update_message(update)); }

 private:
  [[nodiscard]] bool signed_out() const {
    return caller_ && !caller_->valid_at(club_->services().loop->now());
  }

  void send(std::string message) {
    if (signed_out()) {
      end_with({Code::kUnauthorized, "this login has ended"});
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

  void beat_later() {
    heartbeat_ = club_->services().loop->after(kHeartbeatEvery, [this] {
      beat_later();
      send(std::string(kHeartbeatMessage));
    });
  }

  Club* club_;
  std::string game_;
  Caller caller_;
  std::string invite_;
  std::weak_ptr<Socket> socket_;
  Timer heartbeat_;
};

}  // namespace

std::shared_ptr<Conversation> make_stream(Club& club, std::string game, Caller caller,
                                          std::string invite) {
  return std::make_shared<Stream>(club, std::move(game), std::move(caller), std::move(invite));
}

}  // namespace parlor::net
