#include "games/mahjong/server/mjai_session.h"

#include <spdlog/spdlog.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <deque>

#include "base/text.h"
#include "games/mahjong/mjai/interpreter.h"

namespace parlor::net::mjai {
namespace {

using namespace mahjong::mjai;

/// Clients that are started together all find their room missing, and all but one fail to make it.
constexpr int kTriesToSit = 4;

class Session final : public Conversation,
                      public Watcher,
                      public std::enable_shared_from_this<Session> {
 public:
  Session(Club& club, Limits& limits, std::string address, std::string page_url)
      : club_(&club),
        limits_(&limits),
        address_(std::move(address)),
        page_url_(std::move(page_url)) {}

  /// A client that goes before the start frees its seat. Later, a guest that was made for it has no
  /// way back, and resigns so that the others can finish.
  void on_close() override {
    if (!player_ || game_.empty()) return;
    if (!started_) return submit({std::string(Entry::kLeave), *player_});
    if (own_guest_ && !finished_) submit({"resign", *player_});
  }

  void on_open(std::weak_ptr<Socket> socket) override {
    socket_ = std::move(socket);
    unsent_.push_back({{{"type", "hello"}, {"protocol", "mjsonp"}, {"protocol_version", 3}}});
    send_next();
  }

  void on_message(std::string_view line, std::function<void()> done) override {
    if (!trimmed(line).empty()) {
      boost::system::error_code error;
      const boost::json::value answer = boost::json::parse(line, error);
      if (const auto taken = error
                                 ? refuse(Code::kMalformed, "that is not JSON: " + error.message())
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
      return fail({Code::kUnavailable, "the game was loaded again, and mjai cannot follow that"});
    if (const auto fits = check_table(*state.rules, state.update.seating->size()); !fits)
      return fail(fits.error());
    interpreter_.set_options(state.options);
    on_update(state.update);
  }

  void on_dropped(const Refusal& cause) override { fail(cause); }

  void on_update(const Update& update) override {
    if (update.status == GameStatus::kAborted)
      return fail({Code::kNotNow, "the table was cancelled"});
    started_ = update.status != GameStatus::kWaiting;
    finished_ = update.status == GameStatus::kFinished;
    if (started_ && !update.seat)
      return fail({Code::kTableFull, "every seat at this table is taken"});
    auto events = interpreter_.hear({update.status != GameStatus::kWaiting, update.seat,
                                     update.events, update.prompt, update.outcome});
    if (!started_ && interpreter_.sees_moves())
      return fail({Code::kNotNow,
                   "this table goes on from another game, and mjai cannot begin in the middle"});
    for (Event& event : events) {
      if (type_of(event) == "end_kyoku") submit({std::string(Entry::kReady), *player_});
      unsent_.push_back({std::move(event)});
    }
    if (const auto action = interpreter_.unasked_answer()) {
      submit({.type = std::string(Entry::kAction),
              .player = *player_,
              .prompt = update.prompt->id,
              .as_sent = *action});
    } else if (update.prompt && !events.empty()) {
      unsent_.back().prompt = update.prompt->id;
    }
    send_next();
  }

 private:
  struct Line {
    Event event;
    /// Not 0 if the answer to it is the seat's decision.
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
      // The clock may have answered first.
      if (!outcome && outcome.error().code != Code::kStalePrompt) self->fail(outcome.error());
    };
  }

  /// mjai has no way to ask a client for its answer again.
  void submit(const Entry& entry) { club_->tables().submit_until_stored(game_, entry, or_fail()); }

  Result<> take(const boost::json::value& answer) {
    if (socket_.expired()) return {};
    if (!awaited_) return refuse(Code::kMalformed, "each event takes exactly one answer");
    const Line asked = *std::exchange(awaited_, {});
    if (type_of(asked.event) == "hello") return join(answer);
    if (asked.prompt == 0 && type_of(answer) != "none")
      return illegal("not_asked", "there is nothing to decide here: answer none");
    // An answer that comes after the clock's is passed over.
    if (asked.prompt != 0 && asked.prompt == interpreter_.open_prompt()) {
      auto reading = interpreter_.read(answer);
      if (!reading) return propagate(reading);
      if (reading->follow_up) {
        unsent_.push_front({*std::move(reading->follow_up), asked.prompt});
      } else {
        submit({.type = std::string(Entry::kAction),
                .player = *player_,
                .prompt = asked.prompt,
                .as_sent = reading->action});
      }
    }
    send_next();
    return {};
  }

  Result<> join(const boost::json::value& answer) {
    if (type_of(answer) != "join")
      return refuse(Code::kMalformed, "the answer to hello is a join, with a name and a room");
    const auto text = [&answer](std::string_view key, std::string_view usual) {
      const boost::json::value* value = answer.get_object().if_contains(key);
      return std::string(value != nullptr && value->is_string() && !value->get_string().empty()
                             ? value->get_string()
                             : usual);
    };
    const auto room = clean_name(text("room", "default"));
    if (!room)
      return refuse(Code::kBadName, "a room is a table's id, or a name of 1 to 40 characters");
    room_ = *room;
    return limits_->admit(Limits::Counts::kCreation, address_, club_->services().loop->monotonic())
        .map([&] {
          if (const std::string token = text("token", ""); !token.empty())
            return log_in(token, or_fail());
          own_guest_ = true;
          club_->players().add_guest(
              text("name", "mjai"),
              or_refuse(or_fail(), [this](const Welcome& guest, const Reply<>& done) {
                log_in(guest.token, done);
              }));
        });
  }

  void log_in(const std::string& token, const Reply<>& reply) {
    club_->players().authenticate(
        token, or_refuse(reply, [this](Caller caller, const Reply<>& done) {
          caller_ = std::move(caller);
          login_ending_ = caller_->on_end([this] { fail(login_ended()); });
          player_ = caller_->player;
          find_room(kTriesToSit, done);
        }));
  }

  void find_room(int tries, const Reply<>& done) {
    club_->services().store->find_game(room_, [this, tries, done](const Result<std::string>& game) {
      if (!game)
        return game.error().code == Code::kNotFound ? make_room(tries, done)
                                                    : done(propagate(game));
      club_->tables().find(*game)->state_for(
          std::nullopt, or_refuse(done, [this, tries](const State& state, const Reply<>& told) {
            const bool over = state.update.status == GameStatus::kFinished ||
                              state.update.status == GameStatus::kAborted;
            if (over && state.id != room_) return make_room(tries, told);
            if (state.update.status != GameStatus::kWaiting)
              return told(refuse(Code::kTableFull, "the game in this room has started"));
            const auto fits = check_table(*state.rules, state.update.seating->size());
            fits ? sit_down(state.id, told) : told(fits);
          }));
    });
  }

  /// An East game, which is what some clients take for granted, with mjai's minute for an answer.
  void make_room(int tries, const Reply<>& done) {
    const TableOrder order{.game = std::string(kGame),
                           .seats = std::vector<std::string>(kSeats, "open"),
                           .options = {{"length", std::string("east")}},
                           .listed = true,
                           .pace = std::string(kQuickPace),
                           .name = room_,
                           .clock = ClockSetting{.per_move = kMinute}};
    club_->tables().create(*player_, order, [this, tries, done](const Result<State>& state) {
      if (!state)
        return state.error().code == Code::kNameTaken && tries > 1 ? find_room(tries - 1, done)
                                                                   : done(propagate(state));
      spdlog::info("the mjai room {} is at {}/t/{}", in_quotes(room_), page_url_, state->id);
      sit_down(state->id, done);
    });
  }

  /// It watches first, so that it misses no move.
  void sit_down(const std::string& game, const Reply<>& done) {
    game_ = game;
    club_->tables().find(game_)->watch(
        weak_from_this(), or_refuse(done, [this](const Reply<>& seated) {
          if (!socket_.expired())
            club_->tables().find(game_)->submit({std::string(Entry::kJoin), *player_}, seated);
        }));
  }

  Club* club_;
  Limits* limits_;
  std::string address_;
  std::string page_url_;
  std::weak_ptr<Socket> socket_;
  std::string room_;
  std::string game_;
  std::optional<Player> player_;
  Caller caller_;
  Timer login_ending_;
  bool own_guest_ = false;
  bool started_ = false;
  bool finished_ = false;
  Interpreter interpreter_;
  std::deque<Line> unsent_;
  std::optional<Line> awaited_;
};

}  // namespace

std::shared_ptr<Conversation> make_session(Club& club, Limits& limits, std::string address,
                                           std::string page_url) {
  return std::make_shared<Session>(club, limits, std::move(address), std::move(page_url));
}

}  // namespace parlor::net::mjai
