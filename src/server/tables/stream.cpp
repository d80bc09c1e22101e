#include "server/tables/stream.h"

#include "server/chat/room_stream.h"
#include "server/tables/requests.h"

namespace parlor {
namespace {

struct PresenceJson {
  static constexpr std::string_view kDescription =
      "Whether nobody is looking at this client. Its player then gets push notices.";
  bool away = false;
};
BOOST_DESCRIBE_STRUCT(PresenceJson, (), (away))

class TableStream final : public RoomStream,
                          public Watcher,
                          public std::enable_shared_from_this<TableStream> {
 public:
  TableStream(App& app, std::string game, Caller caller, std::string invite, bool with_details)
      : RoomStream(app, std::move(caller)),
        game_(std::move(game)),
        invite_(std::move(invite)),
        with_details_(with_details) {}

  void on_open(std::weak_ptr<net::Socket> socket) override {
    begin(std::move(socket));
    table_ = app().tables.find(game_);
    table_->watch(weak_from_this())
        .then([this, self = shared_from_this()](const Result<>& watching) {
          if (!watching) return end_with(watching.error());
          // Chat starts only now, so that the snapshot is the first message. A server without
          // guests shows it only to members.
          if (caller() || app().admission.guests) app().chat.listen(game_, self);
        });
  }

  void on_message(std::string_view text, std::function<void()> done) override {
    const auto message = json::parse_object(text);
    if (message && message->get_object().size() == 1 && message->get_object().contains("away")) {
      const auto presence = json::parse<PresenceJson>(text);
      if (presence) is_away_ = presence->away;
      send(presence ? json::to_string(OkJson()) : error_message(presence.error()));
      return done();
    }
    auto entry = message.and_then([this](const boost::json::value& object) {
      return entry_from(object.get_object(), caller() ? caller()->player : Player());
    });
    if (entry && (!caller() || signed_out()))
      entry = refuse(Code::kUnauthorized, tr("connect with a player's token to play"));

    auto answer = [self = shared_from_this(), ok = entry ? json::to_string(ok_json(*entry)) : "",
                   prompt = message ? prompt_in(message->get_object()) : std::nullopt,
                   done = std::move(done)](const Result<>& stored) {
      self->send(stored ? ok : error_message(stored.error(), prompt));
      done();
    };
    if (!entry) return answer(propagate(entry));
    table_->submit(*std::move(entry)).then(std::move(answer));
  }

  [[nodiscard]] std::optional<PlayerId> player() const override { return reader(); }
  [[nodiscard]] bool wants_commands() const override { return with_details_; }
  [[nodiscard]] bool is_away() const override { return is_away_; }
  void on_snapshot(const State& state) override {
    send(snapshot_message(state, invite_, with_details_));
  }
  void on_update(const Update& update) override { send(update_message(update, with_details_)); }
  void on_dropped(const Refusal& cause) override { end_with(cause); }

 private:
  /// An error names the prompt of an action, even of one that could not be read.
  static std::optional<std::int64_t> prompt_in(const boost::json::object& message) {
    const auto* const prompt = message.if_contains("prompt");
    const auto* const command = message.if_contains("command");
    if (prompt == nullptr || !prompt->is_int64() || (command != nullptr && !command->is_null()))
      return std::nullopt;
    return prompt->get_int64();
  }

  std::string game_;
  std::string invite_;
  bool with_details_;
  bool is_away_ = false;
  std::shared_ptr<Table> table_;
};

struct ServerMessageJson {
  static std::string schema(json::Schemas& schemas) {
    using Any = std::variant<SnapshotMessageJson, UpdateMessageJson, OkJson, ErrorMessageJson,
                             ChatMessageJson, ChatRemovedJson, MessageRemovedJson, HeartbeatJson>;
    return schemas.component<ServerMessageJson>(
        [&] { return schemas.of<Any>(json::Schemas::Use::kResponse); });
  }
};

struct ClientMessageJson {
  static std::string schema(json::Schemas& schemas) {
    using Any = std::variant<ActionRequestJson, CommandRequestJson, PresenceJson>;
    return schemas.component<ClientMessageJson>(
        [&] { return schemas.of<Any>(json::Schemas::Use::kRequest); });
  }
};

}  // namespace

std::shared_ptr<net::SocketHandler> make_table_stream(App& app, std::string game, Caller caller,
                                                      std::string invite, bool with_details) {
  return std::make_shared<TableStream>(app, std::move(game), std::move(caller), std::move(invite),
                                       with_details);
}

void describe_stream_messages(Routes& routes) {
  routes.components.push_back(json::schema_of<ServerMessageJson>);
  routes.components.push_back(json::schema_of<ClientMessageJson>);
}

}  // namespace parlor
