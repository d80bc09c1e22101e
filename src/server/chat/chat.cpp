#include "server/chat/chat.h"

#include <algorithm>

#include "server/accounts/names.h"

namespace parlor {
namespace {

constexpr std::size_t kMessagesRead = 100;
constexpr Millis kForgetListenersEvery = kMinute;

std::optional<GameId> game_at(const Sitting* table) {
  return table == nullptr ? std::nullopt : std::optional(table->header().id);
}

bool is_playing_at(const Sitting* table, std::optional<PlayerId> reader) {
  return table != nullptr && !table->over() && table->seat_of(reader);
}

/// Before the start there is no advice to give, and a visitor may be about to sit down.
bool is_spectator_at(const Sitting* table, PlayerId author) {
  return table != nullptr && table->status() != GameStatus::kWaiting && !table->names(author);
}

}  // namespace

Chat::Chat(Services services, Tables& tables) : services_(services), tables_(&tables) {
  sweep();
  if (services.store->is_shared()) catch_up();
}

void Chat::catch_up() {
  services_.store->company().messages_after(
      told_, [this](const Result<std::vector<RoomMessage>>& messages) {
        if (!messages) return;
        // The first answer only says where the chat stands.
        const bool is_news = std::exchange(told_, told_.value_or(0)).has_value();
        for (const auto& [room, message] : *messages) {
          if (message.id <= told_) continue;
          told_ = message.id;
          if (told_early_.erase(message.id) == 0 && is_news && listeners_.contains(room))
            announce(room, message);
        }
      });
}

void Chat::listen(const Room& room, std::weak_ptr<ChatListener> listener) {
  listeners_[room].push_back(std::move(listener));
}

template <class T, class Next>
void Chat::enter(const Room& room, Reply<T> reply, Next next) {
  if (room == kLobbyRoom) return next(nullptr, reply);
  tables_->find(room)->inspect(or_refuse(std::move(reply), std::move(next)));
}

void Chat::say(const Room& room, const Player& author, std::string_view text,
               Reply<ChatMessage> reply) {
  const auto clean = clean_message(text);
  if (!clean) return reply(propagate(clean));
  const auto on_stored = [this, room](const ChatMessage& message, const Reply<ChatMessage>& done) {
    done(message);
    if (message.id <= told_) return;
    if (services_.store->is_shared()) told_early_.insert(message.id);
    announce(room, message);
  };
  enter(room, std::move(reply),
        [this, author, clean, on_stored](const Sitting* table, const Reply<ChatMessage>& done) {
          services_.store->company().add_message(
              game_at(table),
              {.author = author,
               .text = *clean,
               .at = services_.loop->now(),
               .by_spectator = is_spectator_at(table, author.id)},
              or_refuse(done, on_stored));
        });
}

void Chat::read(const Room& room, std::optional<PlayerId> reader,
                Reply<std::vector<ChatMessage>> reply) {
  enter(room, std::move(reply), [this, reader](const Sitting* table, const auto& done) {
    services_.store->company().messages(
        game_at(table), is_playing_at(table, reader) ? reader : std::nullopt, kMessagesRead, done);
  });
}

void Chat::remove_author(PlayerId author) {
  for (const auto& [room, present] : listeners_) {
    for (const auto& known : present) {
      if (const auto listener = known.lock()) listener->on_chat_removed(author);
    }
  }
}

void Chat::announce(const Room& room, const ChatMessage& message) {
  // The table is asked again: while the message was written, somebody may have sat down.
  enter<void>(
      room, [](const Result<>&) {},
      [this, room, message](const Sitting* table, const Reply<>&) { tell(room, table, message); });
}

void Chat::tell(const Room& room, const Sitting* table, const ChatMessage& message) {
  const auto found = listeners_.find(room);
  if (found == listeners_.end()) return;
  for (const auto& known : found->second) {
    const auto listener = known.lock();
    if (!listener) continue;
    const auto reader = listener->reader();
    if (!message.by_spectator || reader == message.author.id || !is_playing_at(table, reader))
      listener->on_chat(message);
  }
}

void Chat::sweep() {
  for (auto& [room, present] : listeners_)
    std::erase_if(present, [](const auto& listener) { return listener.expired(); });
  std::erase_if(listeners_, [](const auto& entry) { return entry.second.empty(); });
  sweep_timer_ = services_.loop->after(kForgetListenersEvery, [this] { sweep(); });
}

}  // namespace parlor
