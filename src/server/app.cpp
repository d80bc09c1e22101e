#include "server/app.h"

#include "base/text.h"
#include "server/replays/replays.h"

namespace parlor {
namespace {

template <class T, class Make>
void from_store(const Services& services, const std::string& game, Reply<T> reply,
                const Make& make) {
  const Reply<T> guarded = for_players(game, std::move(reply));
  services.store->load_game(
      game, or_refuse(guarded, [services, make](StoredGame stored, const Reply<T>& done) {
        services.offload<T>([make, stored = std::move(stored)] { return make(stored); }, done);
      }));
}

}  // namespace

void Club::heed(const Hint& hint) {
  using enum Hint::Type;
  if (hint.type == kLease) tables_.find(hint.game)->catch_up();
  if (hint.type == kGame || hint.type == kAnything) tables_.catch_up(hint.game);
  if (hint.type == kChat || hint.type == kAnything) chat_.catch_up();
  if (hint.type == kNudge || hint.type == kAnything) nudges_.catch_up([](const Result<>&) {});
}

void Club::record(const std::string& game, std::string format, Reply<std::string> reply) const {
  from_store(services_, game, std::move(reply),
             [registry = services_.registry, format = std::move(format)](const StoredGame& stored) {
               return record_of(registry, stored, format, false);
             });
}

void Club::verify(const std::string& game, Reply<Result<>> reply) const {
  from_store(services_, game, std::move(reply),
             [registry = services_.registry](const StoredGame& stored) {
               return verdict_on(registry, stored);
             });
}

void Club::history(const std::string& game, std::optional<PlayerId> player, Viewer seat,
                   Reply<History> reply) const {
  from_store(services_, game, std::move(reply),
             [registry = services_.registry, player, seat](const StoredGame& stored) {
               return history_of(registry, stored, player, seat);
             });
}

Result<Entry> command_entry(const Player& player, std::string_view name) {
  // The table knows its own commands.
  if (Sitting::is_reserved(name))
    return refuse(Code::kMalformed, "there is no command " + in_quotes(name));
  return Entry{.type = std::string(name), .player = player};
}

}  // namespace parlor
