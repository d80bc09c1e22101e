#include "server/line/lobby.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "server/accounts/accounts.h"
#include "server/accounts/names.h"
#include "server/accounts/queries.h"
#include "server/line/flags.h"
#include "server/line/help.h"
#include "server/line/seat.h"
#include "server/line/words.h"
#include "server/tables/sql/listings.h"

namespace parlor::line {
namespace {

constexpr std::size_t kGamesInAList = 200;

std::string game_line(const Lobby& lobby, const GameListing& game) {
  const auto seated =
      std::ranges::count_if(game.seats, [](const SeatRow& row) { return row.player.has_value(); });
  return fmt::format("GAME NAME={} PLAYERS={}/{} STATUS={} KIND={} ID={} URL={}/t/{}\n",
                     as_argument(game.name.empty() ? game.public_id : game.name), seated,
                     game.seats.size(),
                     game.progress.status == GameStatus::kWaiting ? "JOINING" : "RUNNING",
                     game.kind, game.public_id, lobby.page_url, game.public_id);
}

}  // namespace

/// One connection: in the lobby, or at a table.
class LineSession final : public net::SocketHandler,
                          public ChatListener,
                          public std::enable_shared_from_this<LineSession> {
 public:
  LineSession(Lobby& lobby, std::string address) : lobby_(&lobby), address_(std::move(address)) {}

  void on_open(std::weak_ptr<net::Socket> socket) override {
    socket_ = std::move(socket);
    app().chat.listen(kLobbyRoom, weak_from_this());
    // The greeting that clients of this protocol expect.
    send(fmt::format("SE1-Server 1.0, Timeout set to {}ms\n", lobby_->timeout));
  }

  void on_message(std::string_view message, std::function<void()> done) override {
    consume_prefix(message, "\xEF\xBB\xBF");
    const std::string_view line = trimmed(message);
    if (line.empty()) return done();
    if (seat_) return at_table(line, done);
    in_lobby(std::string(line))
        .then([self = shared_from_this(), done](const Result<std::string>& answer) {
          self->send(answer ? *answer + "OK\n"
                            : fmt::format("ERROR: {}\n", answer.error().message));
          self->joining_.empty() ? done() : self->start_watching(done);
        });
  }

  [[nodiscard]] std::optional<PlayerId> reader() const override {
    return logged_in() ? std::optional(caller_->player.id) : std::nullopt;
  }

  void on_chat(const ChatMessage& message) override {
    if (logged_in() && message.id != own_message_) deliver(message, LineSeat::kFromLobby);
  }

 private:
  /// The lines before the `OK`.
  using Answer = Async<std::string>;

  struct LobbyCommand {
    std::string_view words;
    Answer (LineSession::*run)(std::string_view rest);
    bool needs_login = true;
    net::Limits::Category category = net::Limits::Category::kNothing;
  };

  [[nodiscard]] App& app() const { return *lobby_->app; }
  [[nodiscard]] Millis now() const { return app().loop->now(); }
  [[nodiscard]] Millis monotonic() const { return app().loop->monotonic(); }
  [[nodiscard]] bool logged_in() const { return caller_ && caller_->valid_at(now()); }

  void send(std::string lines) {
    if (const auto socket = socket_.lock()) socket->send(std::move(lines));
  }

  Answer in_lobby(std::string text) {
    std::string_view line = text;
    using enum net::Limits::Category;
    static constexpr std::array<LobbyCommand, 10> kCommands = {{
        {"HELP", &LineSession::help, false},
        {"NOOP", nullptr, false},
        {"LOGIN", &LineSession::log_in, false, kPassword},
        {"LOGOUT", &LineSession::log_out, false},
        {"CREATE TESTPLAYER", &LineSession::create_player, false, kCreation},
        {"CREATE GAME", &LineSession::create_game, true, kCreation},
        {"LIST USERS", &LineSession::list_users},
        {"LIST GAMES", &LineSession::list_games, true, kLookup},
        {"JOIN GAME", &LineSession::join_game},
        {"MSG", &LineSession::write_message, true, kMessage},
    }};
    if (!code_points(line)) co_return usage("the line is not UTF-8");
    std::string words = in_capitals(take_argument(line));
    if (words == "CREATE" || words == "LIST" || words == "JOIN")
      words += ' ' + in_capitals(take_argument(line));
    const auto* const command = std::ranges::find(kCommands, words, &LobbyCommand::words);
    if (command == kCommands.end())
      co_return usage("there is no command " + in_quotes(trimmed(words)));
    if (command->needs_login && !logged_in()) co_return usage("log in first");
    const auto place = co_await lobby_->limits->enter(command->category, address_, monotonic());
    if (command->run == nullptr) co_return "";
    co_return co_await (this->*command->run)(line);
  }

  void at_table(std::string_view text, const Task& done) {
    auto line = code_points(text) ? parse_game_line(text)
                                  : refuse(Code::kMalformed, plain("the line is not UTF-8"));
    if (line && !logged_in()) line = session_ended();
    if (!line) {
      seat_->send_error(line.error());
      return done();
    }
    if (line->name == "MSG") return write_at_table(*line, done);
    if (line->name != "LEAVE_GAME") return seat_->handle_line(*line, done);
    std::exchange(seat_, nullptr)->leave([self = shared_from_this(), done] {
      self->send("OK\n");
      done();
    });
  }

  Answer help(std::string_view topic) {
    const auto lines = lobby_help(app().registry, in_capitals(topic));
    if (lines.empty()) co_return usage("there is no command " + in_quotes(topic));
    co_return fmt::format("{}\n", fmt::join(lines, "\n"));
  }

  Answer log_in(std::string_view rest) {
    const std::string name = take_argument(rest);
    if (rest.empty()) co_return usage("LOGIN takes a name and a password");
    const std::string secret = rest.starts_with('"') ? take_argument(rest) : std::string(rest);
    const auto guess = co_await lobby_->limits->guess(name_key(name), address_, monotonic());
    const auto checked = co_await app().sessions.check_password_or_token(name, secret).settled();
    lobby_->limits->settle(guess, checked);
    caller_ = co_await checked;
    const Player& player = caller_->player;
    if (player.has_account) lobby_->limits->trust_address(name_key(player.name), address_);
    on_session_end_ = caller_->on_end([this] { close_ended_session(); });
    co_return fmt::format("USER NICK={} EMAIL=- ROLE={}\n", as_argument(player.name),
                          player.has_account ? "USER" : "GUEST");
  }

  void close_ended_session() {
    // At a table every line is JSON.
    if (!seat_) send("ERROR: this login has ended\n");
    if (const auto socket = socket_.lock()) socket->close();
  }

  Answer log_out(std::string_view /*rest*/) {
    caller_.reset();
    on_session_end_.reset();
    co_return "";
  }

  Answer create_player(std::string_view /*rest*/) {
    const NewSession guest = co_await add_guest(app(), "test" + random_token(5));
    co_return fmt::format("USER NICK={0} PASSWORD={1}\nLOGIN {0} {1}\n", guest.player.name,
                          guest.token);
  }

  Answer create_game(std::string_view rest) {
    const TableRequest request = co_await read_table_request(app().registry, rest);
    const State state = co_await app().tables.create(caller_->player, request);
    co_return game_line(*lobby_, {.public_id = state.id,
                                  .name = request.name,
                                  .kind = request.game,
                                  .seats = std::vector<SeatRow>(request.seats.size())});
  }

  [[nodiscard]] std::vector<std::shared_ptr<LineSession>> users() const {
    std::vector<std::shared_ptr<LineSession>> found;
    for (const auto& known : lobby_->sessions) {
      if (const auto session = known.lock(); session && session->logged_in())
        found.push_back(session);
    }
    return found;
  }

  Answer list_users(std::string_view /*rest*/) {
    std::string lines;
    for (const auto& user : users()) {
      lines += fmt::format("USER NICK={} STATE={}\n", as_argument(user->caller_->player.name),
                           user->seat_ ? "GAME" : "LOBBY");
    }
    co_return lines;
  }

  Answer list_games(std::string_view /*rest*/) {
    const auto games = co_await app().db->read(lobby_for, caller_->player.id, kGamesInAList);
    std::string lines;
    for (const GameListing& game : games) lines += game_line(*lobby_, game);
    co_return lines;
  }

  Answer join_game(std::string_view rest) {
    std::string name = to_nfc(take_argument(rest));
    // An invitation may be pasted whole.
    if (name.starts_with("http")) name = id_in_link(name);
    visitor_ = co_await read_visitor_flag(rest);
    const std::string id = co_await app().db->read(find_game, name);
    const Entry join{entry::Join(), caller_->player};
    if (visitor_) {
      co_await app().tables.find(id)->inspect();
    } else {
      co_await app().tables.find(id)->submit(join);
    }
    joining_ = id;
    co_return "";
  }

  /// Runs after the `OK`, which is the last line that is not JSON.
  void start_watching(const Task& done) {
    const std::string id = std::exchange(joining_, {});
    seat_ = std::make_shared<LineSeat>(app(), id, caller_, visitor_, socket_);
    app().tables.find(id)->watch(seat_).then(
        [self = shared_from_this(), done](const Result<>& watching) {
          if (!watching) {
            self->seat_->send_error(watching.error());
            if (const auto socket = self->socket_.lock()) socket->close();
          }
          done();
        });
  }

  Answer write_message(std::string_view rest) {
    const GameLine message = co_await parse_message(rest);
    co_await write_in(kLobbyRoom, message);
    co_return "";
  }

  void write_at_table(const GameLine& message, const Task& done) {
    const Reply<> reply = [self = shared_from_this(), seat = seat_, done](const Result<>& written) {
      if (!written) seat->send_error(written.error());
      done();
    };
    const auto admitted =
        lobby_->limits->admit(net::Limits::Category::kMessage, address_, monotonic());
    admitted ? write_in(seat_->game(), message).then(reply) : reply(admitted);
  }

  Async<> write_in(Room room, GameLine message) {
    const auto text = message.properties.find("text");
    if (text == message.properties.end())
      co_return refuse(Code::kMalformed, plain("MSG needs the property text"));
    if (const auto user = message.properties.find("user"); user != message.properties.end()) {
      co_await write_to(user->second, text->second);
    } else {
      const ChatMessage said = co_await app().chat.post(room, caller_->player, text->second);
      own_message_ = said.id;
    }
    co_return {};
  }

  /// A direct message is not stored, and reaches only this port. A guest may take any name, so one
  /// that an account has is the account's alone.
  Async<> write_to(const std::string& recipient, std::string_view text) {
    ChatMessage message{.author = caller_->player};
    message.text = co_await clean_message(text);
    const std::string key = name_key(recipient);
    const auto account = co_await app().db->read(find_account, key);
    Result<> delivered = refuse(Code::kNotFound, plain("unknown user"));
    for (const auto& user : users()) {
      const Player& player = user->caller_->player;
      if (account ? player.id != account->player.id : name_key(player.name) != key) continue;
      user->deliver(message, LineSeat::kDirect);
      delivered = {};
    }
    co_return delivered;
  }

  void deliver(const ChatMessage& message, std::string_view room) {
    if (seat_) return seat_->send_chat(message, room);
    send(fmt::format("MSG FROM={} TO={} {}\n", as_argument(message.author.name),
                     room == LineSeat::kDirect ? "USER" : "ALL", message.text));
  }

  Lobby* lobby_;
  std::string address_;
  std::weak_ptr<net::Socket> socket_;
  Caller caller_;
  Timer on_session_end_;
  /// The id of the game that this connection has just joined.
  std::string joining_;
  bool visitor_ = false;
  /// The id of this connection's latest lobby message, which is not echoed back to it.
  std::int64_t own_message_ = 0;
  std::shared_ptr<LineSeat> seat_;
};

std::shared_ptr<net::SocketHandler> enter_lobby(Lobby& lobby, const std::string& address) {
  auto session = std::make_shared<LineSession>(lobby, address);
  std::erase_if(lobby.sessions, [](const auto& known) { return known.expired(); });
  lobby.sessions.push_back(session);
  return session;
}

}  // namespace parlor::line
