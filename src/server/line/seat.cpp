#include "server/line/seat.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "server/line/help.h"

namespace parlor::line {
namespace {

constexpr ObjectClass kSessionClass{.name = "Session", .is_sent_last = true};
constexpr Object kSession{&kSessionClass, 1};
constexpr Property kKind{"kind"};
constexpr Property kKnownDeal{"knownDeal"};
constexpr Property kRated{"rated"};
constexpr Property kOptions{"options"};
constexpr Property kStatus{"status"};
constexpr Property kEnding{"ending"};
constexpr Property kPlayer{.name = "player", .links_to = "Player"};
constexpr Property kPrompt{.name = "prompt", .links_to = "Prompt"};

constexpr ObjectClass kPromptClass{"Prompt"};
constexpr Property kActions{"actions"};

constexpr ObjectClass kResultClass{"Result"};
constexpr Property kPlace{"place"};
constexpr Property kResult{"result"};
constexpr Property kScore{"score"};
constexpr Property kPoints{"points"};

constexpr ObjectClass kErrorClass{"Error"};
constexpr Property kCode{"code"};
constexpr Property kReason{"reason"};
constexpr Property kMessage{"message"};

constexpr ObjectClass kHelpClass{"Help"};
constexpr ObjectClass kMessageClass{"Message"};
constexpr Property kFrom{"from"};
constexpr Property kRoom{"room"};
constexpr Property kBySpectator{"spectator"};
constexpr Property kText{"text"};

}  // namespace

LineSeat::LineSeat(App& app, std::string game, Caller caller, bool visitor,
                   std::weak_ptr<net::Socket> socket)
    : app_(&app),
      game_(std::move(game)),
      caller_(std::move(caller)),
      visitor_(visitor),
      socket_(std::move(socket)) {}

std::optional<PlayerId> LineSeat::player() const {
  return visitor_ ? std::nullopt : std::optional(caller_->player.id);
}

Result<Entry> LineSeat::entry_for(const GameLine& line) const {
  const std::string name = fold_case(line.name);
  if (Orders(*rules_).knows(name) ||
      (name != entry::Leave::kName && std::ranges::count(command_names(*rules_), name) > 0))
    return command_entry(caller_->player, name);
  const auto action = action_of(*rules_, line);
  if (!action) return propagate(action);
  std::optional<std::int64_t> prompt = latest_.prompt ? latest_.prompt->id : 0;
  if (const auto named = line.properties.find("prompt"); named != line.properties.end()) {
    std::string_view id = named->second;
    consume_prefix(id, "Prompt@");
    prompt = parse_number<std::int64_t>(id);
  }
  if (!prompt)
    return refuse(Code::kMalformed, plain("the property prompt is a number, or such as Prompt@7"));
  Entry entry = action_entry(caller_->player, *prompt, *action);
  if (latest_.prompt) entry.seat = latest_.prompt->seat;
  return entry;
}

void LineSeat::handle_line(const GameLine& line, const Task& done) {
  const Reply<> reply = [self = shared_from_this(), done](const Result<>& outcome) {
    if (!outcome) self->send_error(outcome.error());
    done();
  };
  if (line.name == "NOOP") return done();
  if (line.name == "HELP") {
    for (std::string& text : game_help(*rules_))
      unsent_notes_.add(next_note(kHelpClass), kText, std::move(text));
    send();
    return done();
  }
  auto entry = line.name == "START_GAME" ? Entry() : entry_for(line);
  if (!entry) return reply(propagate(entry));
  if (visitor_) return reply(refuse(Code::kForbidden, plain("a visitor only watches")));
  if (line.name == "START_GAME")
    return app_->tables.fill_with_bots(game_, caller_->player.id, "").then(reply);
  app_->tables.find(game_)->submit(*std::move(entry)).then(reply);
}

void LineSeat::leave(const Task& done) {
  socket_.reset();
  if (visitor_ || latest_.status != GameStatus::kWaiting) return done();
  // If the game has started meanwhile, the seat is kept, as it is for anybody who leaves a game.
  app_->tables.find(game_)->submit({entry::Leave(), caller_->player}).then([done](const Result<>&) {
    done();
  });
}

void LineSeat::send_error(const Refusal& refusal) {
  const Object error = next_note(kErrorClass);
  unsent_notes_.add(error, kCode, std::string(name_of(refusal.code)));
  unsent_notes_.add(error, kMessage, refusal.message.english());
  if (!refusal.reason.empty()) unsent_notes_.add(error, kReason, std::string(refusal.reason));
  send();
}

void LineSeat::send_chat(const ChatMessage& message, std::string_view room) {
  const Object note = next_note(kMessageClass);
  unsent_notes_.add(note, kFrom, message.author.name);
  unsent_notes_.add(note, kRoom, std::string(room));
  if (message.by_spectator) unsent_notes_.add(note, kBySpectator, to_text(true));
  unsent_notes_.add(note, kText, message.text);
  send();
}

void LineSeat::on_chat(const ChatMessage& message) {
  if (chat_sent_.insert(message.id).second) send_chat(message, "table");
}

void LineSeat::catch_up_on_chat() {
  app_->chat.read(game_, reader())
      .then([self = shared_from_this()](const Result<std::vector<ChatMessage>>& read) {
        if (!read) return self->send_error(read.error());
        for (const ChatMessage& message : *read) self->on_chat(message);
      });
}

void LineSeat::on_snapshot(const State& state) {
  if (std::exchange(rules_, state.rules) == nullptr) {
    settings_.add(kSession, kKind, std::string(rules_->name));
    settings_.add(kSession, kKnownDeal, to_text(state.known_deal));
    settings_.add(kSession, kRated, to_text(state.rated));
    for (const auto& [name, value] : state.options)
      settings_.add(kSession, kOptions, fmt::format("{}={}", name, to_text(value)));
    app_->chat.listen(game_, weak_from_this());
    catch_up_on_chat();
    return on_update(state.update);
  }
  if (state.update.status == GameStatus::kAborted)
    return on_update({.status = GameStatus::kAborted, .seat = state.update.seat});
  // Events can only add to a client's state, so there is no way to send a second snapshot.
  on_dropped({Code::kUnavailable, plain("the game was loaded again: connect again and join it")});
}

void LineSeat::on_dropped(const Refusal& cause) {
  send_error(cause);
  if (const auto socket = socket_.lock()) socket->close();
}

void LineSeat::on_update(const Update& update) {
  // At the end, the players get to see what the spectators wrote.
  if (update.status >= GameStatus::kFinished && update.status != latest_.status) catch_up_on_chat();
  latest_ = {.status = update.status,
             .seat = update.seat,
             .prompt = update.prompt,
             .outcome = update.outcome};
  send(update.events);
}

void LineSeat::show(View& view) const {
  view.history = unsent_notes_;
  if (rules_ == nullptr) return;
  view.open = settings_;
  view.open.add(kSession, kStatus, std::string(name_of(latest_.status)));
  if (latest_.seat) view.open.add(kSession, kPlayer, static_cast<int>(*latest_.seat));
  if (const auto& prompt = latest_.prompt) {
    const Object asked{&kPromptClass, static_cast<int>(prompt->id)};
    view.open.add(kSession, kPrompt, asked.id);
    for (const std::string& action : prompt->actions) view.open.add(asked, kActions, action);
  }
  if (!latest_.outcome) return;
  view.open.add(kSession, kEnding, latest_.outcome->ending);
  for (int seat = 0; const SeatResult& result : latest_.outcome->results) {
    const Object object{&kResultClass, seat++};
    view.open.add(object, kPlayer, object.id);
    view.open.add(object, kPlace, result.place);
    view.open.add(object, kResult, result.result);
    view.open.add(object, kScore, fmt::format("{}", result.score));
    view.open.add(object, kPoints, fmt::format("{}", result.points));
  }
}

void LineSeat::send(EventLines events) {
  const Millis now = app_->loop->now();
  ViewerEvents changes;
  differ_.observe(*this, now, changes);
  unsent_notes_ = {};
  const auto socket = socket_.lock();
  if (socket && !caller_->valid_at(now)) return socket->close();
  if (socket) socket->send(std::move(events) + changes.for_viewer(kSpectator));
}

}  // namespace parlor::line
