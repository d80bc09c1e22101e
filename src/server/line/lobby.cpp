#include "server/line/lobby.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/crypto.h"
#include "base/text.h"
#include "server/line/flags.h"
#include "server/line/help.h"
#include "server/line/seat.h"
#include "server/line/words.h"
#include "server/accounts/cookies.h"

namespace parlor::net {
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
class LineSession final : public Conversation,
                          public ChatListener,
                          public std::enable_shared_from_this<LineSession> {
 public:
  LineSession(Lobby& lobby, std::string address) : lobby_(&lobby), address_(std::move(address)) {}

  void on_open(std::weak_ptr<Socket> socket) override {
    socket_ = std::move(socket);
    club().chat().listen(kLobbyRoom, weak_from_this());
    // The greeting that clients of this protocol expect.
    send(fmt::format("SE1-Server 1.0, Timeout set to {}ms\n", lobby_->timeout));
  }

  void on_message(std::string_view message, std::function<void()> done) override {
    consume_prefix(message, "\xEF\xBB\xBF");
    const std::string_view line = trimmed(message);
    if (line.empty()) return done();
    if (seat_) return at_table(line, done);
    in_lobby(line, [self = shared_from_this(), done](const Result<std::string>& answer) {
      self->send(answer ? *answer + "OK\n" : "ERROR: " + answer.error().message.english() + '\n');
      self->joining_.empty() ? done() : self->sit_down(done);
    });
  }

  [[nodiscard]] std::optional<PlayerId> reader() const override {
    return logged_in() ? std::optional(caller_->player.id) : std::nullopt;
  }

  void on_chat(const ChatMessage& message) override {
    if (logged_in() && message.id != own_message_) hear(message, LineSeat::kFromLobby);
  }

 private:
  /// The lines before the `OK`.
  using Answer = Reply<std::string>;

  struct Verb {
    std::string_view words;
    void (LineSession::*run)(std::string_view rest, const Answer& answer);
    bool needs_login = true;
    Limits::Counts counts = Limits::Counts::kNothing;
  };

  [[nodiscard]] Club& club() const { return *lobby_->club; }
  [[nodiscard]] Millis now() const { return club().services().loop->now(); }
  [[nodiscard]] Millis monotonic() const { return club().services().loop->monotonic(); }
  [[nodiscard]] bool logged_in() const { return caller_ && caller_->valid_at(now()); }

  void send(std::string lines) {
    if (const auto socket = socket_.lock()) socket->send(std::move(lines));
  }

  void in_lobby(std::string_view line, const Answer& answer) {
    using enum Limits::Counts;
    static constexpr std::array<Verb, 10> kVerbs = {{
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
    if (!code_points(line)) return answer(usage("the line is not UTF-8"));
    std::string words = in_capitals(take_argument(line));
    if (words == "CREATE" || words == "LIST" || words == "JOIN")
      words += ' ' + in_capitals(take_argument(line));
    const auto* const verb = std::ranges::find(kVerbs, words, &Verb::words);
    if (verb == kVerbs.end())
      return answer(usage("there is no command " + in_quotes(trimmed(words))));
    if (verb->needs_login && !logged_in()) return answer(usage("log in first"));
    const auto place = lobby_->limits->enter(verb->counts, address_, monotonic());
    if (!place) return answer(propagate(place));
    if (verb->run == nullptr) return answer("");
    (this->*verb->run)(line, [answer, held = *place](const auto& lines) { answer(lines); });
  }

  void at_table(std::string_view text, const Task& done) {
    auto line = code_points(text) ? parse_game_line(text)
                                  : refuse(Code::kMalformed, "the line is not UTF-8");
    if (line && !logged_in()) line = Refused(login_ended());
    if (!line) {
      seat_->tell_error(line.error());
      return done();
    }
    if (line->name == "MSG") return write_at_table(*line, done);
    if (line->name != "LEAVE_GAME") return seat_->obey(*line, done);
    std::exchange(seat_, nullptr)->leave([self = shared_from_this(), done] {
      self->send("OK\n");
      done();
    });
  }

  void help(std::string_view topic, const Answer& answer) {
    const auto lines = lobby_help(club().services().registry, in_capitals(topic));
    if (lines.empty()) return answer(usage("there is no command " + in_quotes(topic)));
    answer(fmt::format("{}\n", fmt::join(lines, "\n")));
  }

  void log_in(std::string_view rest, const Answer& answer) {
    const std::string name = take_argument(rest);
    if (rest.empty()) return answer(usage("LOGIN takes a name and a password"));
    const std::string secret = rest.starts_with('"') ? take_argument(rest) : std::string(rest);
    const auto guess = lobby_->limits->guess(name, address_, monotonic());
    if (!guess) return answer(propagate(guess));
    const Reply<Caller> admit = or_refuse(answer, [this](Caller caller, const Answer& done) {
      caller_ = std::move(caller);
      if (caller_->player.has_account) lobby_->limits->recognise(caller_->player.name, address_);
      login_ending_ = caller_->on_end([this] { hang_up(); });
      done(fmt::format("USER NICK={} EMAIL=- ROLE={}\n", as_argument(caller_->player.name),
                       caller_->player.has_account ? "USER" : "GUEST"));
    });
    club().players().identify(name, secret, judging(*lobby_->limits, *guess, admit));
  }

  void hang_up() {
    // At a table every line is JSON.
    if (!seat_) send("ERROR: this login has ended\n");
    if (const auto socket = socket_.lock()) socket->close();
  }

  void log_out(std::string_view /*rest*/, const Answer& answer) {
    caller_.reset();
    login_ending_.reset();
    answer("");
  }

  void create_player(std::string_view /*rest*/, const Answer& answer) {
    club().players().add_guest("test" + random_token(5),
                               or_refuse(answer, [](const Welcome& guest, const Answer& done) {
                                 done(fmt::format("USER NICK={0} PASSWORD={1}\nLOGIN {0} {1}\n",
                                                  guest.player.name, guest.token));
                               }));
  }

  void create_game(std::string_view rest, const Answer& answer) {
    const auto order = read_table_order(club().services().registry, rest);
    if (!order) return answer(propagate(order));
    club().tables().create(
        caller_->player, *order,
        or_refuse(answer, [this, order = *order](const State& state, const Answer& done) {
          done(game_line(*lobby_, {.public_id = state.id,
                                   .name = order.name,
                                   .kind = order.game,
                                   .seats = std::vector<SeatRow>(order.seats.size())}));
        }));
  }

  [[nodiscard]] std::vector<std::shared_ptr<LineSession>> users() const {
    std::vector<std::shared_ptr<LineSession>> found;
    for (const auto& known : lobby_->sessions) {
      if (const auto session = known.lock(); session && session->logged_in())
        found.push_back(session);
    }
    return found;
  }

  void list_users(std::string_view /*rest*/, const Answer& answer) {
    std::string lines;
    for (const auto& user : users()) {
      lines += fmt::format("USER NICK={} STATE={}\n", as_argument(user->caller_->player.name),
                           user->seat_ ? "GAME" : "LOBBY");
    }
    answer(lines);
  }

  void list_games(std::string_view /*rest*/, const Answer& answer) {
    club().services().store->lobby_for(
        caller_->player.id, kGamesInAList,
        or_refuse(answer, [this](const std::vector<GameListing>& games, const Answer& done) {
          std::string lines;
          for (const GameListing& game : games) lines += game_line(*lobby_, game);
          done(lines);
        }));
  }

  void join_game(std::string_view rest, const Answer& answer) {
    std::string name = to_nfc(take_argument(rest));
    // An invitation may be pasted whole.
    if (name.starts_with("http")) name = id_in_link(name);
    const auto visitor = read_visitor_flag(rest);
    if (!visitor) return answer(propagate(visitor));
    visitor_ = *visitor;
    club().services().store->find_game(
        name, or_refuse(answer, [this](const std::string& id, const Answer& found) {
          const auto admitted = or_refuse(found, [this, id](const Answer& done) {
            joining_ = id;
            done("");
          });
          const auto table = club().tables().find(id);
          visitor_ ? table->load(admitted)
                   : table->submit({std::string(Entry::kJoin), caller_->player}, admitted);
        }));
  }

  /// After the `OK`, which is the last line that is not JSON.
  void sit_down(const Task& done) {
    const std::string id = std::exchange(joining_, {});
    seat_ = std::make_shared<LineSeat>(club(), id, caller_, visitor_, socket_);
    club().tables().find(id)->watch(seat_,
                                    [self = shared_from_this(), done](const Result<>& watching) {
                                      if (!watching) {
                                        self->seat_->tell_error(watching.error());
                                        if (const auto socket = self->socket_.lock())
                                          socket->close();
                                      }
                                      done();
                                    });
  }

  void write_message(std::string_view rest, const Answer& answer) {
    const auto message = parse_message(rest);
    if (!message) return answer(propagate(message));
    write_in(kLobbyRoom, *message, or_refuse(answer, [](const Answer& done) { done(""); }));
  }

  void write_at_table(const GameLine& message, const Task& done) {
    const Reply<> reply = [seat = seat_, done](const Result<>& written) {
      if (!written) seat->tell_error(written.error());
      done();
    };
    const auto admitted = lobby_->limits->admit(Limits::Counts::kMessage, address_, monotonic());
    admitted ? write_in(seat_->game(), message, reply) : reply(admitted);
  }

  void write_in(const Room& room, const GameLine& message, const Reply<>& reply) {
    const auto text = message.properties.find("text");
    if (text == message.properties.end())
      return reply(refuse(Code::kMalformed, "MSG needs the property text"));
    if (const auto user = message.properties.find("user"); user != message.properties.end())
      return write_to(user->second, text->second, reply);
    club().chat().say(room, caller_->player, text->second,
                      or_refuse(reply, [this](const ChatMessage& said, const Reply<>& done) {
                        own_message_ = said.id;
                        done({});
                      }));
  }

  /// A direct message is not stored, and reaches only this port. A guest may take any name, so one
  /// that an account has is the account's alone.
  void write_to(const std::string& recipient, std::string_view text, const Reply<>& reply) {
    const auto clean = clean_message(text);
    if (!clean) return reply(propagate(clean));
    const ChatMessage message{.author = caller_->player, .text = *clean};
    const std::string key = account_key(recipient);
    club().services().store->find_account(key, [this, message, key, reply](const auto& account) {
      if (!account && account.error().code != Code::kNotFound) return reply(propagate(account));
      Result<> delivered = refuse(Code::kNotFound, "unknown user");
      for (const auto& user : users()) {
        const Player& player = user->caller_->player;
        if (account ? player.id != account->player.id : account_key(player.name) != key) continue;
        user->hear(message, LineSeat::kDirect);
        delivered = {};
      }
      reply(delivered);
    });
  }

  void hear(const ChatMessage& message, std::string_view room) {
    if (seat_) return seat_->tell_message(message, room);
    send(fmt::format("MSG FROM={} TO={} {}\n", as_argument(message.author.name),
                     room == LineSeat::kDirect ? "USER" : "ALL", message.text));
  }

  Lobby* lobby_;
  std::string address_;
  std::weak_ptr<Socket> socket_;
  Caller caller_;
  Timer login_ending_;
  /// The game that has just admitted this connection.
  std::string joining_;
  bool visitor_ = false;
  /// The latest that this connection wrote in the lobby, for which the `OK` is its only echo.
  std::int64_t own_message_ = 0;
  std::shared_ptr<LineSeat> seat_;
};

std::shared_ptr<Conversation> enter_lobby(Lobby& lobby, const std::string& address) {
  auto session = std::make_shared<LineSession>(lobby, address);
  std::erase_if(lobby.sessions, [](const auto& known) { return known.expired(); });
  lobby.sessions.push_back(session);
  return session;
}

}  // namespace parlor::net
