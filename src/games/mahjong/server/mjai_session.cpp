#include "games/mahjong/server/mjai_session.h"

#include <spdlog/spdlog.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <deque>

#include "base/text.h"
#include "games/mahjong/mjai/interpreter.h"
#include "server/accounts/accounts.h"
#include "server/accounts/names.h"
#include "server/tables/sql/listings.h"

namespace parlor::mahjong::mjai {
namespace {

/// Clients that are started together all find their room missing, and all but one fail to make it.
constexpr int kJoinAttempts = 4;

class ClientSession final : public net::SocketHandler,
                            public Watcher,
                            public std::enable_shared_from_this<ClientSession> {
 public:
  ClientSession(App& app, net::Limits& limits, std::string address, std::string page_url)
      : app_(&app),
        limits_(&limits),
        address_(std::move(address)),
        page_url_(std::move(page_url)) {}

  /// A client that disconnects before the start frees its seat. After the start, a guest that was
  /// made for this connection cannot come back, and resigns so that the others can finish.
  void on_close() override {
    if (!player_ || game_.empty()) return;
    if (!started_) return submit({entry::Leave(), *player_});
    if (own_guest_ && !finished_) submit({entry::Resign(), *player_});
  }

  void on_open(std::weak_ptr<net::Socket> socket) override {
    socket_ = std::move(socket);
    unsent_.push_back({{{"type", "hello"}, {"protocol", "mjsonp"}, {"protocol_version", 3}}});
    send_next();
  }

  void on_message(std::string_view line, std::function<void()> done) override {
    if (!trimmed(line).empty()) {
      boost::system::error_code error;
      const boost::json::value answer = boost::json::parse(line, error);
      if (const auto taken =
              error ? refuse(Code::kMalformed, plain("that is not JSON: {}", error.message()))
                    : take(answer);
          !taken)
        fail(taken.error());
    }
    done();
  }

  [[nodiscard]] std::optional<PlayerId> player() const override { return player_->id; }
  [[nodiscard]] bool follows_its_seat() const override { return true; }

  void on_snapshot(const State& state) override {
    // mjai has no way to begin in the middle.
    if (started_ && state.update.status != GameStatus::kAborted)
      return fail(
          {Code::kUnavailable, plain("the game was loaded again, and mjai cannot follow that")});
    if (const auto fits = check_table(*state.rules, state.update.seating->size()); !fits)
      return fail(fits.error());
    interpreter_.set_options(state.options);
    on_update(state.update);
  }

  void on_dropped(const Refusal& cause) override { fail(cause); }

  void on_update(const Update& update) override {
    if (update.status == GameStatus::kAborted)
      return fail({Code::kNotNow, plain("the table was cancelled")});
    started_ = update.status != GameStatus::kWaiting;
    finished_ = update.status == GameStatus::kFinished;
    if (started_ && !update.seat)
      return fail({Code::kTableFull, plain("every seat at this table is taken")});
    auto events = interpreter_.hear({update.status != GameStatus::kWaiting, update.seat,
                                     update.events, update.prompt, update.outcome});
    if (!started_ && interpreter_.sees_moves())
      return fail(
          {Code::kNotNow,
           plain("this table goes on from another game, and mjai cannot begin in the middle")});
    for (Event& event : events) {
      if (type_of(event) == "end_kyoku") submit({entry::Ready(), *player_});
      unsent_.push_back({std::move(event)});
    }
    if (const auto action = interpreter_.unasked_answer()) {
      submit(action_entry(*player_, update.prompt->id, *action));
    } else if (update.prompt && !events.empty()) {
      unsent_.back().prompt = update.prompt->id;
    }
    send_next();
  }

 private:
  struct Line {
    Event event;
    /// The prompt's id, if the answer to this line is the seat's decision, and otherwise 0.
    std::int64_t prompt = 0;
  };

  /// One line at a time, as some clients lose the second of two that arrive together.
  void send_next() {
    const auto socket = socket_.lock();
    if (!socket || awaited_ || unsent_.empty()) return;
    awaited_ = std::move(unsent_.front());
    unsent_.pop_front();
    socket->send(boost::json::serialize(awaited_->event) + '\n');
    if (type_of(awaited_->event) == "end_game") socket->close();
  }

  void fail(const Refusal& refusal) {
    if (const auto socket = std::exchange(socket_, {}).lock()) {
      socket->send(
          boost::json::serialize(Event{{"type", "error"}, {"message", refusal.message.english()}}) +
          '\n');
      socket->close();
    }
  }

  Reply<> or_fail() {
    return [self = shared_from_this()](const Result<>& outcome) {
      // The clock may have answered the prompt first.
      if (!outcome && outcome.error().code != Code::kStalePrompt) self->fail(outcome.error());
    };
  }

  /// Retries until the entry is stored, since mjai cannot ask a client to repeat its answer.
  void submit(const Entry& entry) {
    app_->tables.submit_until_stored(game_, entry).then(or_fail());
  }

  Result<> take(const boost::json::value& answer) {
    if (socket_.expired()) return {};
    if (!awaited_) return refuse(Code::kMalformed, plain("each event takes exactly one answer"));
    const Line asked = *std::exchange(awaited_, {});
    if (type_of(asked.event) == "hello") return join(answer);
    if (asked.prompt == 0 && type_of(answer) != "none")
      return illegal("not_asked", plain("there is nothing to decide here: answer none"));
    // An answer is ignored if the clock has answered the prompt already.
    if (asked.prompt != 0 && asked.prompt == interpreter_.open_prompt()) {
      auto reading = interpreter_.read(answer);
      if (!reading) return propagate(reading);
      if (reading->follow_up) {
        unsent_.push_front({*std::move(reading->follow_up), asked.prompt});
      } else {
        submit(action_entry(*player_, asked.prompt, reading->action));
      }
    }
    send_next();
    return {};
  }

  Result<> join(const boost::json::value& answer) {
    if (type_of(answer) != "join")
      return refuse(Code::kMalformed,
                    plain("the answer to hello is a join, with a name and a room"));
    const auto text = [&answer](std::string_view key, std::string_view usual) {
      const boost::json::value* value = answer.get_object().if_contains(key);
      return std::string(value != nullptr && value->is_string() && !value->get_string().empty()
                             ? value->get_string()
                             : usual);
    };
    const auto room = clean_name(text("room", "default"));
    if (!room)
      return refuse(Code::kBadName,
                    plain("a room is a table's id, or a name of 1 to 40 characters"));
    room_ = *room;
    return limits_->admit(net::Limits::Category::kCreation, address_, app_->loop->monotonic())
        .map([&] { enter(text("name", "mjai"), text("token", "")).then(or_fail()); });
  }

  Async<> enter(std::string name, std::string token) {
    own_guest_ = token.empty();
    if (own_guest_) {
      const NewSession guest = co_await add_guest(*app_, name);
      token = guest.token;
    }
    caller_ = co_await app_->sessions.authenticate(token);
    on_session_end_ = caller_->on_end([this] { fail(session_ended().value()); });
    player_ = caller_->player;

    auto room = co_await find_or_make_room().settled();
    for (int tries = 1; tries < kJoinAttempts && !room && room.error().code == Code::kNameTaken;
         ++tries)
      room = co_await find_or_make_room().settled();
    game_ = co_await room;
    // It watches first, so that it misses no move.
    co_await app_->tables.find(game_)->watch(weak_from_this());
    const Entry join{entry::Join(), *player_};
    if (!socket_.expired()) co_await app_->tables.find(game_)->submit(join);
    co_return {};
  }

  /// Returns the public id of the room's table.
  Async<std::string> find_or_make_room() {
    const auto found = co_await app_->db->read(find_game, room_).settled();
    if (!found && found.error().code != Code::kNotFound) co_return found;
    if (found) {
      const TableState* const table = co_await app_->tables.find(*found)->inspect();
      if (table->status() == GameStatus::kWaiting)
        co_return check_table(table->match.rules(), table->seats.size()).map([&] {
          return *found;
        });
      if (!table->over() || *found == room_)
        co_return refuse(Code::kTableFull, plain("the game in this room has started"));
    }
    // Some clients assume an East game. A minute for each answer is mjai's usual limit.
    const TableRequest request{.game = std::string(kGame),
                               .seats = std::vector<std::string>(kSeats, "open"),
                               .options = {{"length", std::string("east")}},
                               .listed = true,
                               .pace = std::string(kQuickPace),
                               .name = room_,
                               .clock = ClockSetting{.per_move = kMinute}};
    const State state = co_await app_->tables.create(*player_, request);
    spdlog::info("the mjai room {} is at {}/t/{}", in_quotes(room_), page_url_, state.id);
    co_return state.id;
  }

  App* app_;
  net::Limits* limits_;
  std::string address_;
  std::string page_url_;
  std::weak_ptr<net::Socket> socket_;
  std::string room_;
  std::string game_;
  std::optional<Player> player_;
  Caller caller_;
  Timer on_session_end_;
  bool own_guest_ = false;
  bool started_ = false;
  bool finished_ = false;
  Interpreter interpreter_;
  std::deque<Line> unsent_;
  std::optional<Line> awaited_;
};

}  // namespace

std::shared_ptr<net::SocketHandler> make_session(App& app, net::Limits& limits, std::string address,
                                                 std::string page_url) {
  return std::make_shared<ClientSession>(app, limits, std::move(address), std::move(page_url));
}

}  // namespace parlor::mahjong::mjai
